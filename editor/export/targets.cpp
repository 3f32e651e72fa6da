#include "export/targets.hpp"

#include "export/game/game_export.hpp"
#include "export/godot/godot_export.hpp"
#include "export/tiled/tiled_export.hpp"
#include "export/web/web_export.hpp"

#include <algorithm>

namespace upstage {

const std::vector<ExportTarget>& exportTargets() {
    static const std::vector<ExportTarget> targets{
        gameTarget(), tiledTarget(), compactGameTarget(), godotTarget(), webTarget(),
    };
    return targets;
}

const ExportTarget& defaultExportTarget() {
    return exportTargets().front();
}

const ExportTarget& exportTargetNamed(const QString& name) {
    const auto found = std::ranges::find_if(exportTargets(), [&](const ExportTarget& target) {
        return name == QLatin1String(target.name);
    });
    return found == exportTargets().end() ? defaultExportTarget() : *found;
}

} // namespace upstage
