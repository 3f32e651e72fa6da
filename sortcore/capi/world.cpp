#include "world.hpp"

#include "checks.hpp"
#include "failure.hpp"

#include <sortcore/directions.hpp>

#include <algorithm>
#include <cassert>
#include <random>
#include <utility>

// These functions add, change and remove the objects of a World.
namespace sortcore::capi {
namespace {

using detail::require;

constexpr std::int64_t maxTime = std::int64_t{1} << 53U;

} // namespace

World::World() : firstGeneration_(generationAfter(std::random_device()())) {}

sortcore_object World::add(const ObjectSpec& spec) {
    if (spec.level != nullptr) {
        LevelLayer& layer = spec.level->layers.back();
        return handleOf(insert(spec, layer.firstPlace + firstObjectPlace + layer.objectCount++));
    }
    const std::uint32_t index = insert(spec, layers_[spec.layer].nextListedPlace);
    ++layers_[spec.layer].nextListedPlace;
    return handleOf(index);
}

sortcore_object World::add(std::string_view prop, std::int32_t layer, Vec3 position) {
    const Prop& found = propFor(prop, layer);
    return add({&found, found.defaultAnimation, layer, {position}, found.properties});
}

std::uint32_t World::insert(const ObjectSpec& spec, std::uint64_t listedPlace) {
    assert(spec.prop != nullptr && spec.animation != nullptr && spec.id != nullptr);
    require(!free_.empty() || objects_.size() + groundTileEnd_ < maxObjects, tooManyObjects);
    const bool hasId = *spec.id != '\0';
    require(!hasId || !spec.level->ids.contains(spec.id), "another object has the same id");
    Group& group = groups_[layers_[spec.layer].group];
    const Handle handle = group.scene.add(spec.animation->look, spec.placement);
    group.scene.setListedPlace(handle, listedPlace);

    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(objects_.size()));
        objects_.push_back({.generation = firstGeneration_});
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    assert(objects_[index].spec.prop == nullptr);
    // All tiles keep in step, so that water has no seam.
    objects_[index] = {.spec = spec,
                       .handle = handle,
                       .generation = objects_[index].generation,
                       .listedPlace = listedPlace,
                       .start = spec.isTile ? 0 : clock_};
    group.objects.resize(std::max<std::size_t>(group.objects.size(), handle.index + 1));
    group.objects[handle.index] = index;
    if (hasId) {
        spec.level->ids.emplace(spec.id, index);
    }
    ++spec.prop->users;
    updateLook(index);
    return index;
}

void World::remove(sortcore_object object) {
    const std::uint32_t index = indexOf(object);
    const Prop& prop = *objects_[index].spec.prop;
    removeObject(index);
    if (prop.users == 0) {
        freeUnusedLevels();
    }
}

void World::removeObject(std::uint32_t index) {
    const sortcore_object object = handleOf(index);
    Object& removed = objects_[index];
    detach(object);
    for (std::size_t i = removed.spec.prop->sockets.empty() ? 0 : held_.size(); i-- > 0;) {
        if (objects_[held_[i]].holder == object) {
            detach(handleOf(held_[i]));
        }
    }
    groupOf(removed).scene.remove(removed.handle);
    if (removed.spec.level != nullptr) {
        removed.spec.level->ids.erase(removed.spec.id);
    }
    changedTiles_.erase(removed.tileHandle);
    setTimed(index, false);
    footprints_.markChanged(index);
    --removed.spec.prop->users;
    removed = {.generation = generationAfter(removed.generation)};
    free_.push_back(index);
}

void World::move(sortcore_object object, Vec3 position) {
    const std::uint32_t index = indexOf(object);
    groupOf(objects_[index]).scene.move(objects_[index].handle, position);
    footprints_.markChanged(index);
}

void World::teleport(sortcore_object object, Vec3 position) {
    const std::uint32_t index = indexOf(object);
    groupOf(objects_[index]).scene.teleport(objects_[index].handle, position);
    footprints_.markChanged(index);
}

void World::flip(sortcore_object object, bool flipX) {
    const std::uint32_t index = indexOf(object);
    groupOf(objects_[index]).scene.flip(objects_[index].handle, flipX);
    footprints_.markChanged(index);
}

void World::scale(sortcore_object object, std::int32_t percent) {
    const std::uint32_t index = indexOf(object);
    objects_[index].spec.animation->scaledTo(percent); // It throws for a bad scale.
    objects_[index].scale = percent;
    updateLook(index);
}

void World::keepWhole(sortcore_object object, bool whole) {
    const std::uint32_t index = indexOf(object);
    objects_[index].keptWhole = whole;
    updateLook(index);
}

void World::animate(sortcore_object object, const char* animation) {
    const std::uint32_t index = indexOf(object);
    Object& animated = objects_[index];
    const Prop& prop = *animated.spec.prop;
    const Animation& wanted =
        animation != nullptr ? prop.animation(animation) : *prop.defaultAnimation;
    wanted.scaledTo(animated.scale); // It throws if that is too large.
    if (std::exchange(animated.spec.animation, &wanted) != &wanted) {
        animated.start = clock_;
        updateLook(index);
    }
}

void World::face(sortcore_object object, std::string_view action, Vec3 direction) {
    const std::uint32_t index = indexOf(object);
    const Object before = objects_[index];
    if (direction == Vec3{}) {
        direction = before.direction != Vec3{} ? before.direction
                                               : mirrored({1, 0, 0}, placementOf(before).flipX);
    }
    const Prop& prop = *before.spec.prop;
    const auto chosen = chooseDirection(
        prop.animations, [](const auto& entry) { return entry.first; }, action, direction);
    if (!chosen) {
        throw Failure(SORTCORE_NOT_FOUND, "the prop " + inQuotes(prop.name) +
                                              " has no animation for " + inQuotes(action));
    }
    animate(object, chosen->first->second.name);
    objects_[index].direction = direction;
    if (matchDirection(before.spec.animation->name, action, direction)) {
        objects_[index].start = before.start;
        updateLook(index);
    }
    if (const std::optional<bool> flipX = chosen->second.flipX) {
        flip(object, *flipX);
    }
}

void World::updateLook(std::uint32_t index) {
    const Object& object = objects_[index];
    const Animation& shown = object.shown();
    Scene& scene = groupOf(object).scene;
    scene.setLook(object.handle, shown.look);
    // The edge of a scaled piece would fall between the pixels of its page.
    scene.keepWhole(object.handle, object.keptWhole || object.scale != 100);
    scene.setFrame(object.handle, frameOf(object));
    setTimed(index, shown.framesMatter() || shown.once);
    footprints_.markChanged(index);
}

void World::setTime(sortcore_object object, std::int64_t time) {
    Object& animated = objects_[indexOf(object)];
    require(time >= 0 && time <= maxTime, "a time must be from 0 to 2^53");
    animated.start = clock_ - time;
    groupOf(animated).scene.setFrame(animated.handle, frameOf(animated));
}

void World::advance(std::int32_t milliseconds) {
    require(milliseconds >= 0 && clock_ <= maxTime, "time can only go forward, to 2^53");
    clock_ += milliseconds;
    ended_.clear();
    for (const std::uint32_t index : timed_) {
        const Object& object = objects_[index];
        groupOf(object).scene.setFrame(object.handle, frameOf(object));
        const std::int64_t end = object.start + object.spec.animation->frameEnds.back();
        if (object.spec.animation->once && clock_ - milliseconds < end && end <= clock_) {
            ended_.push_back(handleOf(index));
        }
    }
    // The order of `timed_` depends on history, which a rollback does not restore.
    std::ranges::sort(ended_, {}, [&](sortcore_object object) {
        return objects_[existingIndexOf(object)].listedPlace;
    });
    for (Group& group : groups_) {
        group.scene.noteSides();
    }
}

void World::pin(sortcore_object behind, sortcore_object front) {
    const std::uint32_t index = indexOf(behind);
    const Object& second = objects_[indexOf(front)];
    const Object& first = objects_[index];
    sharedScene(first, second).pin(first.handle, second.handle);
}

void World::unpin(sortcore_object behind, sortcore_object front) {
    const std::uint32_t index = indexOf(behind);
    const Object& second = objects_[indexOf(front)];
    const Object& first = objects_[index];
    sharedScene(first, second).unpin(first.handle, second.handle);
}

void World::attach(sortcore_object held, sortcore_object holder, std::string_view socket) {
    const std::uint32_t index = indexOf(held);
    const Object& outer = objects_[indexOf(holder)];
    Object& inner = objects_[index];
    sharedScene(inner, outer).attach(inner.handle, outer.handle, outer.spec.prop->socket(socket));
    if (std::exchange(inner.holder, holder) == 0) {
        held_.push_back(index);
    }
    footprints_.markChanged(index);
}

void World::detach(sortcore_object held) {
    const std::uint32_t index = indexOf(held);
    Object& object = objects_[index];
    if (std::exchange(object.holder, 0) != 0) {
        groupOf(object).scene.detach(object.handle);
        assert(std::ranges::count(held_, index) == 1);
        std::erase(held_, index);
        footprints_.markChanged(index);
    }
}

void World::setSides(std::span<const sortcore_side> sides) {
    for (const sortcore_side& side : sides) {
        const Object& character = objects_[existingIndexOf(side.character)];
        const Object& scenery = objects_[existingIndexOf(side.scenery)];
        sharedScene(character, scenery); // It throws if there is none.
        const auto has = [](const Object& object, std::int32_t part) {
            return part >= 0 && part < std::ssize(object.spec.animation->look.parts());
        };
        require(has(character, side.character_part) && has(scenery, side.scenery_part),
                "the object has no such part");
    }
    for (Group& group : groups_) {
        sceneSides_.clear();
        for (const sortcore_side& side : sides) {
            if (const Object& character = objects_[existingIndexOf(side.character)];
                &groupOf(character) == &group) {
                sceneSides_.push_back(
                    {{character.handle, static_cast<std::uint32_t>(side.character_part)},
                     {objects_[existingIndexOf(side.scenery)].handle,
                      static_cast<std::uint32_t>(side.scenery_part)},
                     side.in_front});
            }
        }
        group.scene.restoreSides(sceneSides_);
    }
}

World::Object World::copyOf(sortcore_object object) const {
    const std::optional<TilePlace> place = findGroundTile(object);
    return place ? objectFor(*place) : objects_[existingIndexOf(object)];
}

std::optional<std::uint32_t> World::findIndex(sortcore_object object) const {
    const auto index = static_cast<std::uint32_t>(object % maxObjects);
    if (index >= objects_.size()) {
        const auto tile = changedTiles_.find(object);
        return tile != changedTiles_.end() ? std::optional(tile->second) : std::nullopt;
    }
    return objects_[index].spec.prop != nullptr && handleOf(index) == object ? std::optional(index)
                                                                             : std::nullopt;
}

std::uint32_t World::existingIndexOf(sortcore_object object) const {
    const std::optional<std::uint32_t> index = findIndex(object);
    if (!index) {
        throw Failure(SORTCORE_BAD_HANDLE,
                      object == 0 ? "the handle is 0, which names no object"
                                  : "the object was removed, or is of another world or load");
    }
    return *index;
}

sortcore_object World::handleOf(std::uint32_t index) const {
    const Object& object = objects_[index];
    return object.tileHandle != 0 ? object.tileHandle
                                  : sortcore_object{object.generation} << indexBits | index;
}

Scene& World::sharedScene(const Object& first, const Object& second) {
    require(&groupOf(first) == &groupOf(second), "the two objects' layers do not sort together");
    return groupOf(first).scene;
}

void World::setTimed(std::uint32_t index, bool timed) {
    std::uint32_t& at = objects_[index].timedIndex;
    assert(at == detail::none || timed_[at] == index);
    if (timed && at == detail::none) {
        at = static_cast<std::uint32_t>(timed_.size());
        timed_.push_back(index);
    } else if (!timed && at != detail::none) {
        timed_[at] = timed_.back();
        objects_[timed_.back()].timedIndex = at;
        timed_.pop_back();
        at = detail::none;
    }
}

} // namespace sortcore::capi
