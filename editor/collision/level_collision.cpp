#include "collision/level_collision.hpp"

#include "model/object_links.hpp"

#include <algorithm>

namespace upstage {

sortcore::WalkLimits walkLimitsOf(const WalkSettings& walk, const sortcore::Body& body) {
    const sortcore::WalkLimits defaults = sortcore::defaultWalkLimits(body);
    return {walk.step.value_or(defaults.step), walk.jump.value_or(defaults.jump)};
}

QRect walkAreaOf(LevelScene& scene, const sortcore::Body& body) {
    const LevelSettings& settings = scene.document().level().settings;
    if (settings.walk.area || settings.bounds) {
        return settings.walk.area ? *settings.walk.area : *settings.bounds;
    }
    const Vec3 size = body.size();
    const int margin = std::max(size.x, size.z) + 1;
    return scene.artBounds().adjusted(-margin, -margin, margin, margin);
}

QStringList carriedByPins(const LevelScene& scene, const QString& id) {
    const Document& document = scene.document();
    Q_ASSERT(document.object(id) != nullptr);
    QStringList group{id};
    QRect art = scene.boundsOf(id);
    const auto join = [&](const QString& member, const QString& other) {
        const Object* object = document.object(other);
        if (object != nullptr && group.contains(outermostHolder(document, member)) &&
            !group.contains(other) && outermostHolder(document, other) == other &&
            object->at.y > document.object(id)->at.y &&
            scene.boundsOf(other).adjusted(-1, -1, 1, 1).intersects(art)) {
            group << other;
            art |= scene.boundsOf(other);
        }
    };
    // This is not a search of a fixed graph. Each object that joins makes the art larger, so a pin
    // that failed before may pass now.
    for (qsizetype before = 0; before != group.size();) {
        before = group.size();
        for (const Pin& pin : document.level().pins) {
            join(pin.behind, pin.front);
            join(pin.front, pin.behind);
        }
    }
    return group.mid(1);
}

} // namespace upstage
