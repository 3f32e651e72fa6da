#include "ui/session/prefab_picture.hpp"

#include "scene/painting.hpp"

namespace upstage {

PrefabPicture PrefabPicture::of(LiveLevel& level, const Prefab& prefab) {
    constexpr int longestSide = 2'048;
    const Document alone(Level{.propSets = level.document.level().propSets,
                               .layers = {Layer{.objects = prefab.objects}},
                               .pins = prefab.pins});
    Appearances appearances(alone, {level.appearances.images()});
    LevelScene scene(alone, appearances);
    const QRect extent = extentOf(scene);
    const QRect bounds(extent.topLeft(), extent.size().boundedTo({longestSide, longestSide}));
    return {renderLevel(scene, bounds), bounds};
}

} // namespace upstage
