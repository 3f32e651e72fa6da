#include "walk/roster.hpp"

#include "model/holding.hpp"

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
    ground_ = groundBelow(start);
    area_ = walkAreaOf(scene, mover.body()) | QRect(onScreen({start.x, 0, start.z}), QSize(1, 1));
    publish();
}

Walker& Roster::enlist(const QString& id, const Placement& placement) {
    const LevelSettings& settings = document().level().settings;
    const Body body = bodyOf(id);
    const QString& animation = document().object(id)->animation;
    walkers_.push_back({id,
                        Mover(body, gaitOf(settings.walk, body), settings.view, placement.position),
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

Body Roster::bodyOf(const QString& id) const {
    return Body(scene_.spritesOf(id).front().item->appearance->look);
}

Terrain Roster::terrainAt(const Body& body, Vec3 position, const QString& id,
                          const QString& partner) {
    const int group = scene_.spritesOf(id).front().group;
    const Gait gait = gaitOf(document().level().settings.walk, body);
    sortcore::Box box = boxAt(body, position);
    box.max.y += gait.jump + gait.step;
    std::vector<Obstacle> obstacles;
    const auto add = [&](const Obstacle& obstacle) {
        const Vec3 room = roomBetween(box, obstacle.shape.bounds(obstacle.placement));
        if (std::max(room.x, room.z) <= Mover::range) {
            obstacles.push_back(obstacle);
        }
    };
    for (const DrawItem& sprite : spritesNear(box, Mover::range)) {
        const QString& other = sprite.item->id;
        if (!isObstacle(sprite.part(), sprite.group == group) ||
            (!other.isEmpty() && (other == id || other == partner || isCarried(other)))) {
            continue;
        }
        if (const Walker* walker = find(other)) {
            // It may have moved in this tick already, and it may turn.
            add({sprite.shape(), {walker->mover.position(), false}, other});
            add({sprite.shape(), {walker->mover.position(), true}, other});
        } else {
            add({sprite.shape(), sprite.placement});
        }
    }
    return {body, std::move(obstacles), ground_, area_};
}

Terrain Roster::terrainOf(const Walker& walker, const QString& partner) {
    const Mover& mover = walker.mover;
    Terrain terrain = terrainAt(mover.body(), mover.position(), walker.id, partner);
    terrain.makeRoomFor(mover.position(), mover.gait().step);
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
            if (own.part().follows || other.part().follows || other.item->id.isEmpty() ||
                other.placement.position.y <= own.placement.position.y ||
                isCarried(other.item->id)) {
                continue;
            }
            const auto clash = clashOf(other.shape(), other.placement, own.shape(), own.placement);
            if (clash && clash->high == 0) {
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
