#pragma once

#include "export/targets.hpp"
#include "export/web/web_export.hpp"

#include <QFileInfo>

namespace upstage {

/// Returns the export targets that this build can write. The one for the web needs its player.
inline std::vector<ExportTarget> builtTargets() {
    std::vector<ExportTarget> targets = exportTargets();
    std::erase_if(targets, [](const ExportTarget& target) {
        return target.holdsImages && !QFileInfo::exists(webPlayerPath());
    });
    return targets;
}

} // namespace upstage
