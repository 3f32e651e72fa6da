#include "world.hpp"

#include "checks.hpp"
#include "conversions.hpp"
#include "failure.hpp"

#include <algorithm>
#include <utility>

// These functions tell the state of a World, and list what to draw.
namespace sortcore::capi {

sortcore_object World::find(std::string_view id) const {
    for (const LoadedLevel& level : levels_) {
        if (const auto found = level.ids.find(id); found != level.ids.end()) {
            return handleOf(found->second);
        }
    }
    throw Failure(SORTCORE_NOT_FOUND, "there is no object " + inQuotes(id));
}

sortcore_object World::find(std::int32_t level, std::string_view id) {
    const auto& ids = levelOf(level).ids;
    const auto found = ids.find(id);
    if (found == ids.end()) {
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
    // Finding where a shadow lands would sort, and so end a tick for the sides.
    const Placement placement = placementOf(entry);
    const Box solid = solidBounds(entry.shown().look, placement);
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

sortcore_traits World::traits(sortcore_object object) const {
    const Object entry = copyOf(object);
    const Animation& animation = *entry.spec.animation;
    return {.role = static_cast<std::int32_t>(animation.look.role()),
            .scale = entry.scale,
            .level = entry.spec.level != nullptr ? entry.spec.level->number : 0,
            .solid = animation.look.parts().front().solid,
            .plays_once = animation.once,
            .ended = animation.once && clock_ - entry.start >= animation.frameEnds.back()};
}

Vec3 World::socket(sortcore_object object, std::string_view name) const {
    const Object holder = copyOf(object);
    const Frame& frame = holder.shown().look.frames()[frameOf(holder)];
    const Placement placement = placementOf(holder);
    return placement.position +
           mirrored(frame.sockets[holder.spec.prop->socket(name)], placement.flipX);
}

std::span<const sortcore_side> World::sides() {
    sideList_.clear();
    for (Group& group : groups_) {
        for (const Side& side : group.scene.sides()) {
            sideList_.push_back({handleOf(group.objects[side.character.object.index]),
                                 handleOf(group.objects[side.scenery.object.index]),
                                 static_cast<std::int32_t>(side.character.part),
                                 static_cast<std::int32_t>(side.scenery.part), side.inFront});
        }
    }
    return sideList_;
}

/// Calls `visit(object, handle, part, pass, piece)` for the sprites of visible layers, from back to
/// front. The piece is null for a whole sprite.
template <typename Visit>
void World::forEachSprite(const Rect& viewport, std::optional<Vec2> camera, bool inPieces,
                          Visit visit) {
    for (std::size_t i = 0; i < groups_.size() && !viewport.empty(); ++i) {
        const auto end = i + 1 < groups_.size() ? groups_[i + 1].firstLayer
                                                : static_cast<std::int32_t>(layers_.size());
        forEachPass(
            groups_[i].firstLayer, end, camera, viewport,
            [&](std::int32_t layer) { return layers_[layer].scrolling; },
            [&](const ScrollPass& pass) {
                forEachSpriteOf(groups_[i], pass, pass.sourceOf(viewport), inPieces, visit);
            });
    }
}

/// Only a fixed layer has ground tiles. They are merged with its objects by their listed places.
template <typename Visit>
void World::forEachSpriteOf(Group& group, const ScrollPass& pass, const Rect& viewport,
                            bool inPieces, Visit& visit) {
    const DrawList list =
        inPieces ? group.scene.drawList(viewport) : DrawList{group.scene.order(viewport)};
    std::size_t next = 0;
    const auto visitObjectsWhile = [&](auto isDue) {
        for (; next < list.sprites.size(); ++next) {
            const std::uint32_t index = group.objects[list.sprites[next].object.index];
            if (!isDue(objects_[index])) {
                return;
            }
            if (const std::int32_t layer = objects_[index].spec.layer;
                publicLayers_[layer].visible && pass.has(layer)) {
                visit(objects_[index], handleOf(index), list.sprites[next].part, pass,
                      list.pieceAt(next));
            }
        }
    };
    const auto visitTile = [&](TilePlace place) {
        if (place.tile().kind == GroundTiles::taken) {
            return;
        }
        const Object tile = objectFor(place);
        visitObjectsWhile(
            [&](const Object& object) { return drawnPlaceOf(object) < tile.listedPlace; });
        const Mask& mask = tile.spec.animation->look.parts().front().mask;
        if (mask.bounds().placed(tile.spec.placement).overlaps(viewport)) {
            visit(tile, handleOf(place), 0, pass, nullptr);
        }
    };
    for (LoadedLevel* level : bySlot_) {
        const auto layer = std::ranges::find(level->layers, group.firstLayer, &LevelLayer::layer);
        if (layer != level->layers.end() && publicLayers_[group.firstLayer].visible) {
            layer->ground.art.search(viewport, [&](std::uint32_t index) {
                visitTile({level, &*layer, index});
            });
        }
    }
    visitObjectsWhile([](const Object&) { return true; });
}

std::span<const sortcore_sprite> World::drawList(const Rect& viewport) {
    sprites_.begin(viewport);
    forEachSprite(
        viewport, camera_, true,
        [&](const Object& object, sortcore_object handle, std::uint32_t part,
            const ScrollPass& pass, const Piece* piece) {
            const ObjectSpec& spec = object.spec;
            const Placement placement = pass.moved(drawnPlacementOf(object));
            const Tint tint = spec.prop->tint == noTint ? layers_[spec.layer].tint : noTint;
            sprites_.add({.object = handle,
                          .part = static_cast<std::int32_t>(part),
                          .layer = spec.layer,
                          .opacity = publicLayers_[spec.layer].opacity,
                          .tint = {tint[0], tint[1], tint[2]},
                          .flip_x = placement.flipX},
                         object.shown(), frameOf(object), placement,
                         piece != nullptr ? std::optional(pass.moved(piece->area)) : std::nullopt);
        });
    return sprites_.finish();
}

std::span<const sortcore_draw_index> World::updateIndices(const Rect& viewport,
                                                          std::int32_t limit) {
    indices_.begin();
    forEachSprite(viewport, std::nullopt, false,
                  [&](const Object&, sortcore_object handle, std::uint32_t part, const ScrollPass&,
                      const Piece*) { indices_.add(handle, part); });
    return indices_.finish(limit);
}

/// Returns the place in listed order that an object is drawn at. A held one has its holder's.
std::uint64_t World::drawnPlaceOf(const Object& object) const {
    return object.holder != 0 && object.spec.animation->look.role() != Role::Shadow
               ? drawnPlaceOf(objects_[existingIndexOf(object.holder)])
               : object.listedPlace;
}

Placement World::placementOf(const Object& object) const {
    return object.handle == Handle()
               ? object.spec.placement
               : groups_[layers_[object.spec.layer].group].scene.placement(object.handle);
}

Placement World::drawnPlacementOf(const Object& object) const {
    return object.handle == Handle()
               ? object.spec.placement
               : groups_[layers_[object.spec.layer].group].scene.drawnPlacement(object.handle);
}

} // namespace sortcore::capi
