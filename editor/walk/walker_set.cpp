#include "walk/walker_set.hpp"

#include "collision/level_collision.hpp"
#include "model/holding.hpp"

#include <sortcore/collision/ground.hpp>

namespace upstage {
namespace {

/// Sprites are found by their art, and a shape may reach this far beyond that.
constexpr int shapeOverhang = 32;

} // namespace

void Walker::play(const Document& document, const QStringList& names) {
    animation = ownAnimation;
    const Prop* prop = document.prop(document.object(id)->prop);
    for (qsizetype i = 0; prop != nullptr && i < names.size(); ++i) {
        for (const Animation& offered : prop->animations) {
            if (offered.name.compare(names[i], Qt::CaseInsensitive) == 0) {
                animation = offered.name;
                return;
            }
        }
    }
}

Roster::Roster(Document& document, LevelScene& scene, const QString& playerId)
    : scene_(scene), gesture_(document, {}) {
    const Mover& mover = enlistWithLoads(playerId).mover;
    const Vec3 start = mover.position();
    ground_ = sortcore::bareGroundBelow(start);
    area_ = fromQRect(walkAreaOf(scene, mover.body()) |
                      QRect(onScreen({start.x, 0, start.z}), QSize(1, 1)));
    publish();
}

Walker& Roster::enlist(const QString& id, const Placement& placement) {
    const LevelSettings& settings = document().level().settings;
    const sortcore::Body body = bodyOf(id);
    const QString& animation = document().object(id)->animation;
    walkers_.push_back(
        {id,
         ++lastSerial_,
         Mover(body, walkLimitsOf(settings.walk, body), settings.view, placement.position),
         placement.flipX,
         {},
         animation,
         animation});
    byId_.insert(id, &walkers_.back());
    return walkers_.back();
}

Walker& Roster::enlistWithLoads(const QString& id) {
    const Placement own = placementOf(document(), *document().object(id));
    Walker& walker = enlist(id, own);
    QStringList waiting = carriedByPins(scene_, id) + standingOn(id);
    while (!waiting.isEmpty()) {
        if (const Object& object = *document().object(waiting.takeFirst());
            find(object.id) == nullptr && !isCarried(object.id)) {
            addLoad(walker, {object.id, relativeTo({object.at, object.flipX}, own)});
            waiting += standingOn(object.id);
        }
    }
    return walker;
}

void Roster::dismiss(const QString& id) {
    if (const Walker* gone = byId_.take(id)) {
        for (const Load& load : gone->loads) {
            loads_.remove(load.id);
        }
        walkers_.remove_if([=](const Walker& walker) { return &walker == gone; });
    }
}

void Roster::addLoad(Walker& walker, const Load& load) {
    walker.loads.push_back(load);
    loads_.insert(load.id);
}

void Roster::removeLoad(Walker& walker, const QString& id) {
    std::erase_if(walker.loads, [&](const Load& load) { return load.id == id; });
    loads_.remove(id);
}

bool Roster::isCarried(const QString& id) const {
    const Object* object = document().object(id);
    return object != nullptr && (loads_.contains(id) || holderOf(document(), *object) != nullptr);
}

sortcore::Body Roster::bodyOf(const QString& id) const {
    return sortcore::Body(scene_.spritesOf(id).front().item->appearance->look);
}

sortcore::Terrain& Roster::terrainAt(const sortcore::Body& body, Vec3 position, const QString& id,
                                     const QString& partner) {
    const int group = scene_.spritesOf(id).front().group;
    const sortcore::WalkLimits limits = walkLimitsOf(document().level().settings.walk, body);
    sortcore::Box box = body.boundsAt(position);
    box.max.y += limits.jump + limits.step;
    const auto isNear = [&](const sortcore::Shape& shape, const Placement& placement) {
        const Vec3 room = roomBetween(box, shape.bounds(placement));
        return std::max(room.x, room.z) <= Mover::lookAhead;
    };
    terrain_.reset(body, ground_, area_);
    for (const DrawItem& sprite : spritesNear(box, Mover::lookAhead)) {
        const QString& other = sprite.item->id;
        const bool isTile = other.isEmpty();
        if ((!isTile && (other == id || other == partner)) ||
            !sortcore::isObstacle(sprite.part(), {.carried = !isTile && isCarried(other),
                                                  .sortsWithCharacter = sprite.group == group})) {
            continue;
        }
        if (const Walker* walker = find(other)) {
            // The walker may have moved in this tick already, so its sprite is out of date.
            const Vec3 at = walker->mover.position();
            if (isNear(sprite.shape(), {at, false}) || isNear(sprite.shape(), {at, true})) {
                terrain_.addCharacter(sprite.shape(), at, walker->serial);
            }
        } else if (isNear(sprite.shape(), sprite.placement)) {
            terrain_.addScenery(sprite.shape(), sprite.placement);
        }
    }
    return terrain_;
}

sortcore::Terrain& Roster::terrainOf(const Walker& walker, const QString& partner) {
    const Mover& mover = walker.mover;
    sortcore::Terrain& terrain = terrainAt(mover.body(), mover.position(), walker.id, partner);
    terrain.allowEscapeFrom(mover.position(), mover.limits().step);
    return terrain;
}

std::vector<DrawItem> Roster::spritesNear(const sortcore::Box& box, int margin) {
    const int more = margin + shapeOverhang;
    return scene_.visible(
        toQRect({box.min.x - more, -(box.max.y + box.max.z) - more, box.max.x + more,
                 more - (std::min(box.min.y, ground_) + box.min.z)}));
}

QStringList Roster::standingOn(const QString& id) {
    QStringList ids;
    for (const DrawItem& own : scene_.spritesOf(id)) {
        for (const DrawItem& other : spritesNear(own.shape().bounds(own.placement), 0)) {
            if (!sortcore::isSolid(own.part()) || !sortcore::isSolid(other.part()) ||
                other.item->id.isEmpty() ||
                other.placement.position.y <= own.placement.position.y ||
                isCarried(other.item->id)) {
                continue;
            }
            if (sortcore::standsOn(other.shape(), other.placement, own.shape(), own.placement)) {
                ids << other.item->id;
            }
        }
    }
    ids.removeDuplicates();
    return ids;
}

void Roster::publish() {
    // One edit that names the same objects each time: then the gesture keeps only the first.
    edit::ChangeObjects change;
    const auto place = [&](const QString& id, const Placement& placement) -> Object& {
        Object& object = change.objects.emplace_back(*document().object(id));
        object.at = withinWorld(placement.position);
        object.flipX = placement.flipX;
        object.heldBy.reset();
        return object;
    };
    for (const Walker& walker : walkers_) {
        const Placement own{walker.mover.position(), walker.flipX};
        place(walker.id, own).animation = walker.animation;
        for (const Load& load : walker.loads) {
            place(load.id, placedBy(load.placement, own));
        }
    }
    apply({std::move(change)});
}

Vec3 roomBetween(const sortcore::Box& first, const sortcore::Box& second) {
    const Vec3 after = second.min - first.max;
    const Vec3 before = first.min - second.max;
    return {std::max(after.x, before.x), std::max(after.y, before.y), std::max(after.z, before.z)};
}

} // namespace upstage
