#include "world.hpp"

#include "checks.hpp"
#include "conversions.hpp"
#include "failure.hpp"

#include <sortcore/collision/body.hpp>
#include <sortcore/collision/ground.hpp>

#include <utility>

// These functions query a World. The functions that change it are in world.cpp.
namespace sortcore::capi {

sortcore_level World::level() const {
    return {catalogue_.bounds,         catalogue_.pages.data(),   catalogue_.pages.size(),
            publicLayers_.data(),      publicLayers_.size(),      catalogue_.markers.data(),
            catalogue_.markers.size(), catalogue_.levelProperties};
}

sortcore_object World::find(std::string_view id) const {
    const auto found = ids_.find(id);
    if (found == ids_.end()) {
        throw Failure(SORTCORE_NOT_FOUND, "there is no object " + inQuotes(id));
    }
    return handleOf(found->second);
}

std::span<const sortcore_object> World::objects() {
    objectList_.clear();
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        if (const ObjectSpec& spec = objects_[index].spec; spec.prop != nullptr && !spec.isTile) {
            objectList_.push_back(handleOf(index));
        }
    }
    return objectList_;
}

sortcore_state World::state(sortcore_object object) const {
    const Object entry = copyOf(object);
    const ObjectSpec& spec = entry.spec;
    const Placement placement = placementOf(entry);
    const Box solid = solidOf(entry);
    return {.id = spec.id,
            .prop = spec.prop->name,
            .animation = spec.animation->name,
            .properties = spec.properties,
            .holder = entry.holder,
            .time = clock_ - entry.start,
            .duration = spec.animation->frameEnds.back(),
            .position = toC(placement.position),
            .solid = {toC(solid.min), toC(solid.max - solid.min)},
            .layer = spec.layer,
            .flip_x = placement.flipX};
}

Vec3 World::socket(sortcore_object object, std::string_view name) const {
    const Object holder = copyOf(object);
    const Frame& frame = holder.spec.animation->look.frames()[frameOf(holder)];
    const Placement placement = placementOf(holder);
    return placement.position +
           mirrored(frame.sockets[holder.spec.prop->socket(name)], placement.flipX);
}

std::span<const sortcore_sprite> World::drawList(const Rect& viewport) {
    sprites_.clear();
    for (std::size_t i = 0; i < groups_.size() && !viewport.empty(); ++i) {
        appendGroup(groups_[i], viewport);
    }
    return sprites_;
}

/// Returns the place in listed order that an object is drawn at. A held one has its holder's.
std::uint64_t World::drawnPlaceOf(const Object& object) const {
    return object.holder != 0 ? drawnPlaceOf(objects_[existingIndexOf(object.holder)])
                              : object.listedPlace;
}

/// Only a fixed layer has ground tiles. They are merged with its objects by their listed places.
void World::appendGroup(Group& group, const Rect& viewport) {
    std::span<const Sprite> rest = group.scene.order(viewport);
    const auto appendObjectsWhile = [&](auto isDue) {
        for (; !rest.empty(); rest = rest.subspan(1)) {
            const std::uint32_t index = group.objects[rest.front().object.index];
            if (!isDue(objects_[index])) {
                return;
            }
            appendSprites(objects_[index], handleOf(index), rest.front().part, viewport);
        }
    };
    const GroundTiles& ground = layers_[group.firstLayer].ground;
    ground.art.search(viewport, [&](std::uint32_t index) {
        if (ground.tiles[index].kind != GroundTiles::taken) {
            const TilePlace place{group.firstLayer, index};
            const Object tile = objectFor(place);
            appendObjectsWhile(
                [&](const Object& object) { return drawnPlaceOf(object) < tile.listedPlace; });
            appendSprites(tile, handleOf(place), 0, viewport);
        }
    });
    appendObjectsWhile([](const Object&) { return true; });
}

void World::appendSprites(const Object& object, sortcore_object handle, std::uint32_t part,
                          const Rect& viewport) {
    const ObjectSpec& spec = object.spec;
    const sortcore_layer& layer = publicLayers_[spec.layer];
    if (!layer.visible) {
        return;
    }
    const Placement placement = placementOf(object);
    const Tint tint = spec.prop->tint == noTint ? layers_[spec.layer].tint : noTint;
    for (const Quad& quad : spec.animation->quads[frameOf(object)]) {
        const Rect area = quad.bounds.placed(placement);
        if (quad.part == part && area.overlaps(viewport)) {
            sprites_.push_back(
                {.object = handle,
                 .source = {quad.source.x, quad.source.y, area.width(), area.height()},
                 .at = {area.left, area.top},
                 .page = quad.page,
                 .part = static_cast<std::int32_t>(part),
                 .layer = spec.layer,
                 .opacity = layer.opacity,
                 .tint = {tint[0], tint[1], tint[2]},
                 .flip_x = placement.flipX});
        }
    }
}

sortcore_ground World::ground(Vec3 point, sortcore_object ignored) {
    detail::require(detail::within(point, 2 * maxCoordinate), "the point is outside the world");
    if (ignored != 0 && !findGroundTile(ignored)) {
        existingIndexOf(ignored); // It throws for a stale handle.
    }
    const auto footprintOf = [this](std::uint32_t index) {
        const Object& object = objects_[index];
        const bool stands = object.spec.prop != nullptr && object.holder == 0;
        const auto [min, max] = stands ? solidOf(object) : Box{};
        return Rect{min.x, min.z, max.x, max.z};
    };
    sortcore_ground highest{};
    // If two tops have the same height, the one that is listed later wins, like a rug on a floor.
    std::pair<std::int32_t, std::uint64_t> best;
    const auto consider = [&](const Object& object, sortcore_object handle) {
        if (handle == ignored || !publicLayers_[object.spec.layer].visible) {
            return;
        }
        const Placement placement = placementOf(object);
        for (const Part& part : object.spec.animation->look.parts()) {
            const auto top = groundHeightAt(part, placement, point);
            if (!top || !isObstacle(part, {.carried = object.holder != 0})) {
                continue;
            }
            if (const std::pair rank(*top, object.listedPlace);
                highest.object == 0 || rank > best) {
                best = rank;
                highest = {handle, rank.first};
            }
        }
    };
    for (const std::uint32_t index : footprints_.over({point.x, point.z}, footprintOf)) {
        consider(objects_[index], handleOf(index));
    }
    for (std::int32_t layer = 0; layer < std::ssize(layers_); ++layer) {
        const GroundTiles& tiles = layers_[layer].ground;
        tiles.footprints.search({point.x, point.z, point.x + 1, point.z + 1},
                                [&](std::uint32_t index) {
                                    if (const TilePlace place{layer, index};
                                        tiles.tiles[index].kind != GroundTiles::taken) {
                                        consider(objectFor(place), handleOf(place));
                                    }
                                });
    }
    return highest;
}

Placement World::placementOf(const Object& object) const {
    return object.handle == Handle()
               ? object.spec.placement
               : groups_[layers_[object.spec.layer].group].scene.placement(object.handle);
}

Box World::solidOf(const Object& object) const {
    return solidBounds(object.spec.animation->look, placementOf(object));
}

} // namespace sortcore::capi
