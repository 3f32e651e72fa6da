#include "import/map_depth.hpp"

#include "authoring/depth/auto_depth.hpp"
#include "model/names.hpp"
#include "problems/level_limits.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

std::vector<TileProp> designersJoins(const ImportRecord& last, const QString& levelKey) {
    const auto entry = std::ranges::find(last.levels, levelKey, &ImportRecord::Entry::key);
    if (entry == last.levels.end() || !QFileInfo::exists(entry->path)) {
        return {};
    }
    std::vector<TileProp> joins = readLevelAlone(entry->path).settings.tileProps;
    std::erase_if(joins, std::mem_fn(&TileProp::automatic));
    return joins;
}

} // namespace

void giveLevelsDepth(Imported& imported, const QStringList& standing, const ImportRecord& last,
                     const QString& source, const FitProgress& progress) {
    const QString thingSet = unusedName(QStringLiteral("things"), [&](const QString& key) {
        return std::ranges::count(imported.sets, key, &PropSet::key) > 0;
    });
    imported.sets.push_back({thingSet});
    const ImageCache images(imported.images);
    const int count = static_cast<int>(imported.levels.size());
    bool goesOn = true;
    for (int index = 0; index < count && goesOn; ++index) {
        Level& level = imported.levels[index].level;
        level.propSets = std::move(imported.sets);
        level = withinLimits(std::move(level), source, images);
        AutoDepthOptions options{thingSet, designersJoins(last, imported.levels[index].key)};
        for (const Layer& layer : level.layers) {
            options.standing.push_back(isNamedIn(standing, layer.settings.name));
        }
        giveDepth(level, options, images, [&](int done, int total) {
            return goesOn = !progress || progress(index * total + done, count * total);
        });
        imported.sets = std::exchange(level.propSets, {});
    }
    if (imported.sets.back().props.empty()) {
        imported.sets.pop_back();
    }
}

} // namespace upstage
