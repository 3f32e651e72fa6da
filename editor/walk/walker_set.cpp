#include "walk/walker_set.hpp"

#include "collision/level_collision.hpp"
#include "model/holding.hpp"

#include <sortcore/collision/ground.hpp>
#include <sortcore/directions.hpp>

#include <algorithm>

namespace upstage {
namespace {

/// Sprites are found by their art, and a shape may reach this far beyond that.
constexpr int shapeOverhang = 32;

} // namespace

void Walker::turn(Vec3 towards) {
    direction = towards != Vec3{} ? towards : direction;
    flipX = towards.x != 0 ? towards.x < 0 : flipX;
}

void Walker::play(const Document& document, const QStringList& actions, qint64 now) {
    animation = originalAnimation;
    const Prop* prop = document.prop(document.object(id)->prop);
    const auto nameOf = [](const Animation& one) { return one.name.toStdString(); };
    for (qsizetype i = 0; prop != nullptr && i < actions.size(); ++i) {
        if (const auto chosen = sortcore::chooseDirection(prop->animations, nameOf,
                                                          actions[i].toStdString(), direction)) {
            animation = chosen->first->name;
            flipX = chosen->second.flipX.value_or(flipX);
            start = std::exchange(action, actions[i]) != actions[i] ? now : start;
            return;
        }
    }
    action.clear();
    start = 0;
}

WalkerSet::WalkerSet(Document& document, LevelScene& scene, const QString& playerId)
    : scene_(scene), gesture_(document, {}) {
    const Mover& mover = addWithLoads(playerId).mover;
    const Vec3 start = mover.position();
    ground_ = sortcore::bareGroundBelow(start);
    area_ = fromQRect(walkAreaOf(scene, mover.body()) |
                      QRect(onScreen({start.x, 0, start.z}), QSize(1, 1)));
    scene.rememberSides(true);
    writeToDocument();
}

Walker& WalkerSet::add(const QString& id, const Placement& placement) {
    Q_ASSERT(document().object(id) != nullptr && find(id) == nullptr && !loads_.contains(id));
    const LevelSettings& settings = document().level().settings;
    const sortcore::Body body = bodyOf(id);
    const QString& animation = document().object(id)->animation;
    list_.push_back(
        {id,
         ++lastSerial_,
         Mover(body, walkLimitsOf(settings.walk, body), settings.view, placement.position),
         placement.flipX,
         {},
         animation,
         animation});
    byId_.insert(id, &list_.back());
    return list_.back();
}

Walker& WalkerSet::addWithLoads(const QString& id) {
    const Placement own = placementOf(document(), *document().object(id));
    Walker& walker = add(id, own);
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

void WalkerSet::remove(const QString& id) {
    Q_ASSERT(id != player().id);
    if (const Walker* removed = byId_.take(id)) {
        for (const Load& load : removed->loads) {
            loads_.remove(load.id);
        }
        list_.remove_if([=](const Walker& walker) { return &walker == removed; });
    }
}

void WalkerSet::addLoad(Walker& walker, const Load& load) {
    Q_ASSERT(find(load.id) == nullptr && !loads_.contains(load.id));
    walker.loads.push_back(load);
    loads_.insert(load.id);
}

void WalkerSet::removeLoad(Walker& walker, const QString& id) {
    std::erase_if(walker.loads, [&](const Load& load) { return load.id == id; });
    loads_.remove(id);
}

bool WalkerSet::isCarried(const QString& id) const {
    const Object* object = document().object(id);
    return object != nullptr && (loads_.contains(id) || holderOf(document(), *object) != nullptr);
}

bool WalkerSet::isCharacter(const QString& id) const {
    return roleOf(document(), *document().object(id)) == Role::Character;
}

sortcore::Body WalkerSet::bodyOf(const QString& id) const {
    return sortcore::Body(scene_.spritesOf(id).front().item->appearance->look);
}

sortcore::Terrain& WalkerSet::terrainAt(const sortcore::Body& body, Vec3 position,
                                        const QString& id, const QString& partner) {
    const int group = scene_.spritesOf(id).front().group;
    const sortcore::WalkLimits limits = walkLimitsOf(document().level().settings.walk, body);
    sortcore::Box box = body.boundsAt(position);
    box.max.y += limits.jump + limits.step;
    const auto isNear = [&](const sortcore::Shape& shape, const Placement& placement) {
        const Vec3 separation = separationOf(box, shape.bounds(placement));
        return std::max(separation.x, separation.z) <= Mover::lookAhead;
    };
    const bool passesCharacters = isCharacter(id);
    terrain_.reset(body, ground_, area_);
    for (const DrawItem& sprite : spritesNear(box, Mover::lookAhead)) {
        const QString& other = sprite.item->id;
        const bool isTile = other.isEmpty();
        if ((!isTile && (other == id || other == partner)) ||
            !sortcore::isObstacle(sprite.part(),
                                  {.carried = !isTile && isCarried(other),
                                   .sortsWithCharacter = sprite.group == group,
                                   .bothAreCharacters = passesCharacters &&
                                                        sprite.item->role() == Role::Character})) {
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

sortcore::Terrain& WalkerSet::terrainOf(const Walker& walker, const QString& partner) {
    const Mover& mover = walker.mover;
    sortcore::Terrain& terrain = terrainAt(mover.body(), mover.position(), walker.id, partner);
    terrain.allowEscapeFrom(mover.position(), mover.limits().step);
    return terrain;
}

std::vector<DrawItem> WalkerSet::spritesNear(const sortcore::Box& box, int margin) {
    const int reach = margin + shapeOverhang;
    std::vector<DrawItem> sprites = scene_.visible(
        toQRect({box.min.x - reach, -(box.max.y + box.max.z) - reach, box.max.x + reach,
                 reach - (std::min(box.min.y, ground_) + box.min.z)}));
    std::erase_if(sprites, [&](const DrawItem& sprite) {
        return !scene_.document().layer(sprite.item->layer).settings.isGround();
    });
    return sprites;
}

QStringList WalkerSet::standingOn(const QString& id) {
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

void WalkerSet::writeToDocument() {
    Q_ASSERT(byId_.size() == std::ssize(list_));
    // This one edit names the same objects in each tick, so the gesture keeps only the first.
    edit::ChangeObjects change;
    const auto place = [&](const QString& id, const Placement& placement) -> Object& {
        Object& object = change.objects.emplace_back(*document().object(id));
        object.at = withinWorld(placement.position);
        object.flipX = placement.flipX;
        object.heldBy.reset();
        return object;
    };
    for (const Walker& walker : list_) {
        const Placement own{walker.mover.position(), walker.flipX};
        place(walker.id, own).animation = walker.animation;
        for (const Load& load : walker.loads) {
            place(load.id, placedBy(load.placement, own));
        }
    }
    apply({std::move(change)});
    for (const Walker& walker : list_) {
        scene_.setStart(walker.id, walker.start);
    }
}

Vec3 separationOf(const sortcore::Box& first, const sortcore::Box& second) {
    const Vec3 after = second.min - first.max;
    const Vec3 before = first.min - second.max;
    return {std::max(after.x, before.x), std::max(after.y, before.y), std::max(after.z, before.z)};
}

} // namespace upstage
