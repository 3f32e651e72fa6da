#include "import/map_depth.hpp"

#include "authoring/depth/auto_depth.hpp"
#include "model/names.hpp"
#include "problems/level_limits.hpp"

#include <algorithm>

namespace upstage {

void addThingSet(Imported& imported) {
    imported.sets.push_back({unusedName(QStringLiteral("things"), [&](const QString& key) {
        return std::ranges::count(imported.sets, key, &PropSet::key) > 0;
    })});
}

void giveLevelsDepth(ImportRecord& record, std::vector<PropSet>& sets, const ImageCache& images,
                     const ReservedTiles& reserved, const FitProgress& progress) {
    const QString thingSet = sets.back().key;
    const int count = static_cast<int>(record.levels.size());
    bool goesOn = true;
    for (int index = 0; index < count && goesOn; ++index) {
        Level& level = record.levels[index].level;
        level.propSets = std::move(sets);
        level = withinLimits(std::move(level), record.source, images);
        AutoDepthOptions options{thingSet, reserved(record.levels[index].path)};
        for (const Layer& layer : level.layers) {
            options.standing.push_back(isNamedIn(record.graphLayers, layer.settings.name));
        }
        giveDepth(level, options, images, [&](int done, int total) {
            return goesOn = !progress || progress(index * total + done, count * total);
        });
        sets = std::exchange(level.propSets, {});
    }
}

} // namespace upstage
