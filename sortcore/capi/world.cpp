#include "world.hpp"

#include "checks.hpp"
#include "failure.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <random>
#include <utility>

// These functions change a World. Its queries are in world_queries.cpp.
namespace sortcore::capi {
namespace {

using detail::require;

constexpr unsigned indexBits = 24;
constexpr std::uint32_t maxObjects = 1U << indexBits;
/// With the index, a generation fills the 53 bits that a double holds exactly.
constexpr std::uint32_t lastGeneration = (1U << 29U) - 1;
constexpr std::size_t maxLayers = 4096;
/// The high bits of a place in listed order are the layer's index.
constexpr unsigned layerShift = 44;
constexpr const char* tooManyObjects = "there can be at most 16,777,216 objects";
constexpr std::int64_t maxTime = std::int64_t{1} << 53U;

std::uint32_t generationAfter(std::uint32_t generation) {
    return generation % lastGeneration + 1;
}

SortMode modeOf(std::int32_t sort) {
    require(sort >= SORTCORE_SORT_GRAPH && sort <= SORTCORE_SORT_FIXED, "there is no such sort");
    return std::array{SortMode::Graph, SortMode::Point, SortMode::Fixed}[sort];
}

} // namespace

World::World() : firstGeneration_(generationAfter(std::random_device()())) {}

std::int32_t World::addLayer(const sortcore_layer& layer, Tint tint) {
    const SortMode mode = modeOf(layer.sort);
    require(layers_.size() < maxLayers, "there can be at most 4096 layers");
    if (layers_.empty() || mode == SortMode::Fixed || layer.sort != publicLayers_.back().sort) {
        groups_.push_back({Scene({mode}), {}, static_cast<std::int32_t>(layers_.size())});
    }
    layers_.push_back({groups_.size() - 1,
                       tint,
                       std::uint64_t{layers_.size()} << layerShift,
                       {.first = groundTileCount_}});
    publicLayers_.push_back(layer);
    return static_cast<std::int32_t>(layers_.size() - 1);
}

void World::showLayer(std::int32_t layer, bool visible, float opacity) {
    requireLayer(layer);
    require(opacity >= 0 && opacity <= 1, "an opacity must be from 0 to 1");
    publicLayers_[layer].visible = visible;
    publicLayers_[layer].opacity = opacity;
}

sortcore_object World::addTile(const ObjectSpec& spec) {
    assert(spec.isTile && spec.layer + 1 == std::ssize(layers_));
    if (publicLayers_[spec.layer].sort != SORTCORE_SORT_FIXED) {
        return add(spec);
    }
    require(objects_.size() + groundTileCount_ < maxObjects, tooManyObjects);
    require(detail::within(spec.placement.position, maxCoordinate),
            "the position is outside the world");
    Layer& layer = layers_[spec.layer];
    const TilePlace place{spec.layer, static_cast<std::uint32_t>(layer.ground.tiles.size())};
    layer.ground.add({spec.prop, spec.animation, spec.placement.flipX}, spec.placement.position);
    ++layer.nextListedPlace;
    ++groundTileCount_;
    // Only the sorter knows the order of several parts.
    if (spec.animation->look.parts().size() > 1) {
        indexOf(handleOf(place));
    }
    return handleOf(place);
}

sortcore_object World::add(const ObjectSpec& spec) {
    requireLayer(spec.layer);
    const std::uint32_t index = insert(spec, layers_[spec.layer].nextListedPlace);
    ++layers_[spec.layer].nextListedPlace;
    return handleOf(index);
}

std::uint32_t World::insert(const ObjectSpec& spec, std::uint64_t listedPlace) {
    assert(spec.prop != nullptr && spec.animation != nullptr && spec.id != nullptr);
    require(!free_.empty() || objects_.size() + groundTileCount_ < maxObjects, tooManyObjects);
    require(!ids_.contains(spec.id), "another object has the same id");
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
    objects_[index] = {.spec = spec,
                       .handle = handle,
                       .generation = objects_[index].generation,
                       .listedPlace = listedPlace,
                       .start = clock_};
    group.objects.resize(std::max<std::size_t>(group.objects.size(), handle.index + 1));
    group.objects[handle.index] = index;
    if (*spec.id != '\0') {
        ids_.emplace(spec.id, index);
    }
    setFrameSensitive(index, spec.animation->framesMatter());
    footprints_.markChanged(index);
    return index;
}

sortcore_object World::add(std::string_view prop, std::int32_t layer, Vec3 position) {
    requireLayer(layer);
    const Prop* found = catalogue_.find(prop, layers_[layer].tint);
    found = found != nullptr ? found : catalogue_.find(prop);
    if (found == nullptr) {
        throw Failure(SORTCORE_NOT_FOUND, "there is no prop " + inQuotes(prop));
    }
    return add({found, found->defaultAnimation, layer, {position}, found->properties});
}

void World::remove(sortcore_object object) {
    const std::uint32_t index = indexOf(object);
    Object& removed = objects_[index];
    detach(object);
    for (std::size_t i = removed.spec.prop->sockets.empty() ? 0 : held_.size(); i-- > 0;) {
        if (objects_[held_[i]].holder == object) {
            detach(handleOf(held_[i]));
        }
    }
    groupOf(removed).scene.remove(removed.handle);
    ids_.erase(removed.spec.id);
    changedTiles_.erase(removed.tileHandle);
    setFrameSensitive(index, false);
    footprints_.markChanged(index);
    removed = {.generation = generationAfter(removed.generation)};
    free_.push_back(index);
}

void World::move(sortcore_object object, Vec3 position) {
    const std::uint32_t index = indexOf(object);
    groupOf(objects_[index]).scene.move(objects_[index].handle, position);
    footprints_.markChanged(index);
}

void World::flip(sortcore_object object, bool flipX) {
    const std::uint32_t index = indexOf(object);
    groupOf(objects_[index]).scene.flip(objects_[index].handle, flipX);
    footprints_.markChanged(index);
}

void World::animate(sortcore_object object, const char* animation) {
    const std::uint32_t index = indexOf(object);
    Object& animated = objects_[index];
    const Prop& prop = *animated.spec.prop;
    const Animation& wanted =
        animation != nullptr ? prop.animation(animation) : *prop.defaultAnimation;
    if (std::exchange(animated.spec.animation, &wanted) != &wanted) {
        animated.start = clock_;
        groupOf(animated).scene.setLook(animated.handle, wanted.look);
        setFrameSensitive(index, wanted.framesMatter());
        footprints_.markChanged(index);
    }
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
    for (const std::uint32_t index : frameSensitive_) {
        const Object& object = objects_[index];
        groupOf(object).scene.setFrame(object.handle, frameOf(object));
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

std::uint32_t World::indexOf(sortcore_object object) {
    const std::optional<TilePlace> place = findGroundTile(object);
    if (!place) {
        return existingIndexOf(object);
    }
    const Object tile = objectFor(*place);
    const std::uint32_t index = insert(tile.spec, tile.listedPlace);
    Object& made = objects_[index];
    made.tileHandle = object;
    made.start = tile.start;
    groupOf(made).scene.setFrame(made.handle, frameOf(made));
    changedTiles_.emplace(object, index);
    layers_[place->layer].ground.tiles[place->index].kind = GroundTiles::taken;
    return index;
}

/// Ground tiles take their handles from the top of the range, and objects from the bottom.
sortcore_object World::handleOf(TilePlace place) const {
    return sortcore_object{firstGeneration_} << indexBits |
           (maxObjects - 1 - layers_[place.layer].ground.first - place.index);
}

std::optional<World::TilePlace> World::findGroundTile(sortcore_object object) const {
    const auto number = static_cast<std::uint32_t>(maxObjects - 1 - object % maxObjects);
    if (number >= groundTileCount_ || object >> indexBits != firstGeneration_) {
        return std::nullopt;
    }
    const auto layer = std::prev(std::ranges::upper_bound(
        layers_, number, {}, [](const Layer& one) { return one.ground.first; }));
    const TilePlace place{static_cast<std::int32_t>(layer - layers_.begin()),
                          number - layer->ground.first};
    return layer->ground.tiles[place.index].kind != GroundTiles::taken ? std::optional(place)
                                                                       : std::nullopt;
}

World::Object World::objectFor(TilePlace place) const {
    const GroundTiles& ground = layers_[place.layer].ground;
    const GroundTiles::Tile& tile = ground.tiles[place.index];
    const GroundTiles::Kind& kind = ground.kinds[tile.kind];
    return {.spec = {kind.prop,
                     kind.animation,
                     place.layer,
                     {tile.position, kind.flipX},
                     kind.prop->properties,
                     "",
                     true},
            .listedPlace = (static_cast<std::uint64_t>(place.layer) << layerShift) + place.index};
}

World::Object World::copyOf(sortcore_object object) const {
    const std::optional<TilePlace> place = findGroundTile(object);
    return place ? objectFor(*place) : objects_[existingIndexOf(object)];
}

std::uint32_t World::existingIndexOf(sortcore_object object) const {
    if (object % maxObjects >= objects_.size() && changedTiles_.contains(object)) {
        return changedTiles_.at(object);
    }
    const auto index = static_cast<std::uint32_t>(object % maxObjects);
    if (index >= objects_.size() || objects_[index].spec.prop == nullptr ||
        handleOf(index) != object) {
        throw Failure(SORTCORE_BAD_HANDLE,
                      object == 0 ? "the handle is 0, which names no object"
                                  : "the object was removed, or is of another world or load");
    }
    return index;
}

sortcore_object World::handleOf(std::uint32_t index) const {
    const Object& object = objects_[index];
    return object.tileHandle != 0 ? object.tileHandle
                                  : sortcore_object{object.generation} << indexBits | index;
}

void World::requireLayer(std::int32_t layer) const {
    require(layer >= 0 && layer < std::ssize(layers_), "there is no layer with that index");
}

Scene& World::sharedScene(const Object& first, const Object& second) {
    require(&groupOf(first) == &groupOf(second), "the two objects' layers do not sort together");
    return groupOf(first).scene;
}

void World::setFrameSensitive(std::uint32_t index, bool sensitive) {
    std::uint32_t& at = objects_[index].frameSensitiveIndex;
    assert(at == detail::none || frameSensitive_[at] == index);
    if (sensitive && at == detail::none) {
        at = static_cast<std::uint32_t>(frameSensitive_.size());
        frameSensitive_.push_back(index);
    } else if (!sensitive && at != detail::none) {
        frameSensitive_[at] = frameSensitive_.back();
        objects_[frameSensitive_.back()].frameSensitiveIndex = at;
        frameSensitive_.pop_back();
        at = detail::none;
    }
}

} // namespace sortcore::capi
