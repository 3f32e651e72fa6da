#include "collision/riding.hpp"

#include "model/holding.hpp"

namespace upstage {
namespace {

/// How far above its own top a solid looks for things to climb.
constexpr int headroom = 1024;

/// The screen column in which the art of anything over or under the box must appear.
QRect columnOver(const sortcore::Box& box) {
    return toQRect({box.min.x, -(box.max.y + box.max.z + headroom), box.max.x + 1,
                    1 - (std::min(box.min.y, 0) + box.min.z)});
}

bool canBeStoodOn(const DrawItem& sprite) {
    const sortcore::Box box = sprite.shape().bounds();
    return box.max.z > box.min.z && !sprite.part().follows;
}

} // namespace

Riders::Riders(LevelScene& scene, const QStringList& ids)
    : scene_(scene), ignored_(ids.begin(), ids.end()) {
    const Document& document = scene.document();
    for (const QString& id : withoutHeld(document, ids)) {
        for (const DrawItem& sprite : scene.spritesOf(id)) {
            lowest_ = std::min(lowest_, sprite.placement.position.y);
            if (!sprite.part().follows) {
                solids_.push_back({sprite.shape(), sprite.placement});
            }
        }
    }
    for (qsizetype before = -1; before != ignored_.size();) {
        before = ignored_.size();
        for (const Pin& pin : document.level().pins) {
            const auto carried = [&](const QString& rider, const QString& other) {
                const Object* object = document.object(other);
                if (ignored_.contains(rider) && object != nullptr && object->at.y > lowest_) {
                    ignored_.insert(other);
                }
            };
            carried(pin.behind, pin.front);
            carried(pin.front, pin.behind);
        }
    }
}

Riders::Riders(LevelScene& scene, const sortcore::Look& look, bool flipX)
    : scene_(scene), lowest_(0) {
    for (const sortcore::Part& part : look.parts()) {
        if (!part.follows) {
            solids_.push_back({part.shape, {{}, flipX}});
        }
    }
}

int Riders::lift(Vec3 offset) const {
    std::vector<Clash> clashes;
    for (const Solid& solid : solids_) {
        findClashes({solid.shape, {solid.placement.position + offset, solid.placement.flipX}},
                    clashes);
    }
    std::ranges::sort(clashes, {}, &Clash::low);
    int climb = 0;
    int fall = std::min(0, -(lowest_ + offset.y));
    for (const Clash clash : clashes) {
        if (clash.high <= 0) {
            fall = std::max(fall, clash.high);
        } else if (clash.low < climb) {
            climb = std::max(climb, clash.high);
        }
    }
    return climb > 0 ? climb : fall;
}

void Riders::findClashes(const Solid& solid, std::vector<Clash>& clashes) const {
    for (const DrawItem& other : scene_.visible(columnOver(solid.shape.bounds(solid.placement)))) {
        if (!canBeStoodOn(other) || ignored_.contains(other.item->id)) {
            continue;
        }
        const auto clash = clashOf(solid.shape, solid.placement, other.shape(), other.placement);
        const Object* object = clash ? scene_.document().object(other.item->id) : nullptr;
        if (clash && (object == nullptr || !object->heldBy)) {
            clashes.push_back(*clash);
        }
    }
}

int surfaceUnder(LevelScene& scene, Vec3 point, const QString& ignoredId) {
    int surface = std::min(point.y, 0);
    for (const DrawItem& sprite : scene.visible(columnOver({point, point}))) {
        const Vec3 local = point - sprite.placement.position;
        const auto top =
            sprite.shape().topAt(sprite.placement.flipX ? -local.x - 1 : local.x, local.z);
        if (top && *top <= local.y && sprite.item->id != ignoredId) {
            surface = std::max(surface, sprite.placement.position.y + *top);
        }
    }
    return surface;
}

} // namespace upstage
