#include "collision/body.hpp"

#include "model/object_links.hpp"

namespace upstage {
namespace {

bool isSymmetrical(const sortcore::Shape& shape) {
    const auto [min, max] = shape.bounds();
    for (int z = min.z; z < max.z; ++z) {
        for (int x = 0; x < max.x; ++x) {
            if (shape.topAt(x, z) != shape.topAt(-x - 1, z)) {
                return false;
            }
        }
    }
    return min.x == -max.x;
}

} // namespace

std::optional<Clash> clashOf(const sortcore::Shape& moving, const Placement& movingAt,
                             const sortcore::Shape& other, const Placement& otherAt) {
    const auto tops = sharedGround(moving, movingAt, other, otherAt);
    if (!tops) {
        return std::nullopt;
    }
    const int base = std::max(moving.bounds().min.y, 0) + movingAt.position.y;
    return Clash{other.bounds().min.y + otherAt.position.y - tops->firstTop,
                 tops->secondTop - base};
}

void findGaps(std::span<Clash> clashes, int ground, std::vector<Gap>& gaps) {
    std::ranges::sort(clashes, {}, &Clash::low);
    int floor = ground;
    for (const Clash clash : clashes) {
        if (clash.low >= floor && clash.high > clash.low) {
            gaps.push_back({floor, clash.low});
        }
        floor = clash.high > clash.low ? std::max(floor, clash.high) : floor;
    }
    gaps.push_back({floor, openSky});
}

Body::Body(const sortcore::Look& look) {
    for (const sortcore::Part& part : look.parts()) {
        if (part.follows) {
            continue;
        }
        const auto [min, max] = part.shape.bounds();
        const int reach = std::max(-min.x, max.x);
        const sortcore::Box so = solids_.empty() ? sortcore::Box{min, max} : bounds_;
        bounds_ = {
            {std::min(so.min.x, -reach), std::min(so.min.y, min.y), std::min(so.min.z, min.z)},
            {std::max(so.max.x, reach), std::max(so.max.y, max.y), std::max(so.max.z, max.z)}};
        solids_.push_back({part.shape, false});
        if (!isSymmetrical(part.shape)) {
            solids_.push_back({part.shape, true});
        }
    }
}

void Body::findClashes(int x, int z, const sortcore::Shape& other, const Placement& otherAt,
                       std::vector<Clash>& clashes) const {
    for (const Solid& solid : solids_) {
        if (const auto clash = clashOf(solid.shape, {{x, 0, z}, solid.flipX}, other, otherAt)) {
            clashes.push_back(*clash);
        }
    }
}

bool isObstacle(const sortcore::Part& part, bool sortsWithCharacter) {
    const auto [min, max] = part.shape.bounds();
    return !part.follows && (sortsWithCharacter || (max.y > min.y && max.z > min.z));
}

Gait gaitOf(const WalkSettings& walk, const Body& body) {
    const int height = std::clamp(body.height(), 0, maxJump);
    return {walk.step.value_or(height / 4), walk.jump.value_or(height)};
}

QRect walkAreaOf(LevelScene& scene, const Body& body) {
    const LevelSettings& settings = scene.document().level().settings;
    if (settings.walk.area || settings.bounds) {
        return settings.walk.area ? *settings.walk.area : *settings.bounds;
    }
    const Vec3 size = body.bounds().max - body.bounds().min;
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
