#include "collision/level_collision.hpp"

#include "model/object_links.hpp"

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
    const int room = std::max(size.x, size.z) + 1;
    return scene.artBounds().adjusted(-room, -room, room, room);
}

QStringList carriedByPins(const LevelScene& scene, const QString& id) {
    const Document& document = scene.document();
    QStringList together{id};
    QRect art = scene.boundsOf(id);
    const auto join = [&](const QString& known, const QString& other) {
        const Object* object = document.object(other);
        if (object != nullptr && together.contains(outermostHolder(document, known)) &&
            !together.contains(other) && outermostHolder(document, other) == other &&
            object->at.y > document.object(id)->at.y &&
            scene.boundsOf(other).adjusted(-1, -1, 1, 1).intersects(art)) {
            together << other;
            art |= scene.boundsOf(other);
        }
    };
    for (qsizetype before = 0; before != together.size();) {
        before = together.size();
        for (const Pin& pin : document.level().pins) {
            join(pin.behind, pin.front);
            join(pin.front, pin.behind);
        }
    }
    return together.mid(1);
}

} // namespace upstage
