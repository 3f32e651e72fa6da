#include "world.hpp"

#include "checks.hpp"
#include "conversions.hpp"

#include <sortcore/collision/carrying.hpp>
#include <sortcore/collision/ground.hpp>
#include <sortcore/collision/motion.hpp>
#include <sortcore/compare.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

// These functions feed the objects of a World to the rule of collision.
namespace sortcore::capi {
namespace {

constexpr std::int32_t longestMove = 1'024;
/// A body that slides along a wall goes up to twice as far to the side, and looks a little farther.
constexpr std::int32_t slideMargin = 8;

bool hasRole(const Animation& animation, Role role) {
    return animation.look.role() == role;
}

} // namespace

/// Calls `visit(object, handle)` for the unheld objects and the tiles of visible layers whose
/// footprints may overlap `ground`, which is in x and z.
template <typename Visit>
void World::forEachOver(const Rect& ground, Visit visit) {
    const auto presentOf = [this](std::uint32_t index) {
        const Object& object = objects_[index];
        return object.spec.prop != nullptr && object.holder == 0
                   ? footprintOf(solidBounds(object.shown().look, placementOf(object)))
                   : Rect{};
    };
    for (const std::uint32_t index : footprints_.over(ground, presentOf)) {
        if (isGround(objects_[index].spec.layer)) {
            visit(objects_[index], handleOf(index));
        }
    }
    for (LoadedLevel& level : levels_) {
        for (LevelLayer& layer : level.layers) {
            layer.ground.footprints.search(ground, [&](std::uint32_t index) {
                const TilePlace place{&level, &layer, index};
                if (isGround(layer.layer) && place.tile().kind != GroundTiles::taken) {
                    visit(objectFor(place), handleOf(place));
                }
            });
        }
    }
}

sortcore_ground World::ground(Vec3 point, sortcore_object ignored) {
    detail::require(detail::within(point, 2 * maxCoordinate), "the point is outside the world");
    const bool isCharacter =
        ignored != 0 && hasRole(*copyOf(ignored).spec.animation, Role::Character);
    sortcore_ground highest{};
    // If two tops have the same height, the one that is listed later wins, like a rug on a floor.
    std::pair<std::int32_t, std::uint64_t> best;
    const auto consider = [&](const Object& object, sortcore_object handle) {
        const Animation& shown = object.shown();
        const ObstacleContext context{.bothAreCharacters =
                                          isCharacter && hasRole(shown, Role::Character)};
        for (const Part& part : shown.look.parts()) {
            const auto top = groundHeightAt(part, placementOf(object), point);
            if (!top || handle == ignored || !isObstacle(part, context)) {
                continue;
            }
            if (const std::pair rank(*top, object.listedPlace);
                highest.object == 0 || rank > best) {
                best = rank;
                highest = {handle, rank.first};
            }
        }
    };
    forEachOver({point.x, point.z, point.x + 1, point.z + 1}, consider);
    return highest;
}

std::span<const sortcore_object> World::overlaps(const Box& box) {
    overlapping_.clear();
    const auto consider = [&](const Object& object, sortcore_object handle) {
        const Animation& shown = object.shown();
        const auto reachesIn = [&](const Part& part) {
            return !part.follows && overlapsBox(part.shape, placementOf(object), box);
        };
        if (!hasRole(shown, Role::Shadow) && std::ranges::any_of(shown.look.parts(), reachesIn)) {
            overlapping_.emplace_back(object.listedPlace, handle);
        }
    };
    forEachOver({box.min.x, box.min.z, box.max.x, box.max.z}, consider);
    for (const std::uint32_t index : held_) {
        if (isGround(objects_[index].spec.layer)) {
            consider(objects_[index], handleOf(index));
        }
    }
    std::ranges::sort(overlapping_);
    overlapList_.clear();
    for (const auto& [place, handle] : overlapping_) {
        overlapList_.push_back(handle);
    }
    return overlapList_;
}

void World::setWalk(std::optional<std::int32_t> step, std::optional<Rect> area) {
    detail::require(!step || (*step >= 0 && *step <= maxJump), "a step must be from -1 to 4096");
    step_ = step;
    walkArea_ = area;
}

/// Returns the obstacles that a body can meet within `reach` of a position.
Terrain& World::terrainFor(const Object& mover, sortcore_object handle, Vec3 position, Vec3 reach) {
    Rect area = levels_.empty() ? everywhere : Rect{};
    for (const LoadedLevel& level : levels_) {
        area = area.united(level.walkArea);
    }
    // A body that starts outside the area can come back into it.
    const Vec2 start = project({placementOf(mover).position.x, 0, placementOf(mover).position.z});
    area = walkArea_.value_or(area).united({start.x, start.y, start.x + 1, start.y + 1});

    const Body& body = mover.shown().body();
    terrain_.reset(body, bareGroundBelow(position), area);
    const Box box = body.boundsAt(position);
    const bool isCharacter = hasRole(mover.shown(), Role::Character);
    const auto consider = [&](const Object& object, sortcore_object other) {
        const ObstacleContext context{.sortsWithCharacter = &groupOf(object) == &groupOf(mover),
                                      .bothAreCharacters =
                                          isCharacter && hasRole(object.shown(), Role::Character)};
        for (const Part& part : object.shown().look.parts()) {
            if (other != handle && isObstacle(part, context)) {
                terrain_.addScenery(part.shape, placementOf(object));
            }
        }
    };
    forEachOver(footprintOf({box.min - reach, box.max + reach}), consider);
    return terrain_;
}

sortcore_motion World::moveBody(sortcore_object object, Vec3 distance) {
    detail::require(detail::within(distance, longestMove),
                    "a body can move at most 1024 pixels along each axis");
    const Object& mover = objects_[indexOf(object)];
    detail::require(mover.holder == 0, "a held object cannot move by itself");
    const Vec3 from = placementOf(mover).position;
    const std::optional<std::int32_t> levelStep =
        levels_.empty() ? std::nullopt : levels_.front().step;
    const std::int32_t step =
        step_.value_or(levelStep.value_or(defaultWalkLimits(mover.shown().body()).step));
    const std::int32_t longer = std::max(std::abs(distance.x), std::abs(distance.z));
    const std::int32_t reach = 2 * longer + slideMargin;
    Terrain& terrain = terrainFor(mover, object, from, {reach, 0, reach});
    terrain.allowEscapeFrom(from, step);

    // The game shapes its own jumps, so they have the highest limit.
    Motion motion({step, maxJump}, from);
    motion.settle(terrain);
    if (distance.y > 0) {
        motion.takeOff();
    }
    const bool hitCeiling =
        motion.airborne() && motion.flyTo(motion.position().y + distance.y, distance.y <= 0);
    bool blocked = false;
    const bool straight = distance.x == 0 || distance.z == 0;
    const auto stepIfDue = [&](std::int32_t tick, std::int32_t length, Vec3 direction) {
        if (tick * std::abs(length) / longer != (tick + 1) * std::abs(length) / longer) {
            blocked |=
                !motion.step(direction, terrain) && !(straight && motion.slide(direction, terrain));
        }
    };
    for (std::int32_t tick = 0; tick < longer; ++tick) {
        stepIfDue(tick, distance.x, {std::clamp(distance.x, -1, 1), 0, 0});
        stepIfDue(tick, distance.z, {0, 0, std::clamp(distance.z, -1, 1)});
    }
    move(object, motion.position());
    const std::int32_t floor = motion.freeSpan().floor;
    return {toC(motion.position()), floor, motion.position().y == floor, blocked, hitCeiling};
}

bool World::putDown(sortcore_object held) {
    const Object& load = objects_[indexOf(held)];
    detail::require(load.holder != 0, "the object is not held");
    const Object& holder = objects_[existingIndexOf(load.holder)];
    const Body& carrier = holder.shown().body();
    const Placement carrierAt = placementOf(holder);
    for (const Vec3 candidate :
         dropCandidates(carrier, carrierAt, load.shown().body(), placementOf(load).position.y)) {
        const auto position = dropPosition(carrier, carrierAt.position, candidate,
                                           terrainFor(load, held, candidate, {1, 0, 1}));
        if (position && detail::within(*position, maxCoordinate)) {
            detach(held);
            teleport(held, *position);
            return true;
        }
    }
    return false;
}

} // namespace sortcore::capi
