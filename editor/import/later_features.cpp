#include "import/later_features.hpp"

#include "model/game_camera.hpp"

#include <algorithm>

namespace upstage {
namespace {

bool hasScrolling(const Level& level) {
    return !level.settings.parallaxOrigin.isNull() || scrolls(level);
}

bool hasBrushData(const PropSet& set) {
    return std::ranges::any_of(
        set.props, [](const Prop& prop) { return prop.weight != 1 || !prop.terrains.empty(); });
}

} // namespace

bool postponeLaterFeatures(ImportRecord& fresh, const ImportRecord& last) {
    // A record of the first release has no digests, so its source counts as unchanged.
    if (!last.inputs.empty() && last.inputs != fresh.inputs) {
        return false;
    }
    bool tookAny = false;
    for (ImportRecord::Entry& entry : fresh.levels) {
        const auto base = std::ranges::find(last.levels, entry.path, &ImportRecord::Entry::path);
        if (base != last.levels.end() && !hasScrolling(base->level) && hasScrolling(entry.level)) {
            tookAny = true;
            entry.level.settings.parallaxOrigin = {};
            for (Layer& layer : entry.level.layers) {
                layer.settings.parallax = {1, 1};
                layer.settings.repeat = {};
            }
        }
    }
    for (PropSet& set : fresh.sets) {
        const auto base = std::ranges::find(last.sets, set.path, &PropSet::path);
        if (base != last.sets.end() && !base->shared && !hasBrushData(*base) && hasBrushData(set)) {
            tookAny = true;
            for (Prop& prop : set.props) {
                prop.weight = 1;
                prop.terrains.clear();
            }
        }
    }
    return tookAny;
}

} // namespace upstage
