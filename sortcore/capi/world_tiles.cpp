#include "world.hpp"

#include "checks.hpp"

#include <algorithm>
#include <cassert>

// These functions keep the tiles of a World, and find them by their handles and their cells.
namespace sortcore::capi {

sortcore_object World::addTile(const ObjectSpec& spec, std::optional<Cell> cell) {
    assert(spec.isTile && spec.level != nullptr);
    LoadedLevel& level = *spec.level;
    LevelLayer& layer = level.layers.back();
    const auto place = static_cast<std::uint32_t>(
        cell && layer.grid ? layer.grid->listedPlaceOf(*cell) : layer.tileCount);
    ++layer.tileCount;
    if (publicLayers_[spec.layer].sort != SORTCORE_SORT_FIXED) {
        return layer.objectTiles[place] = handleOf(insert(spec, layer.firstPlace + place));
    }
    detail::require(level.endTile < level.tileLimit && objects_.size() + level.endTile < maxObjects,
                    tooManyObjects);
    detail::require(detail::within(spec.placement.position, maxCoordinate),
                    "the position is outside the world");
    const TilePlace added{&level, &layer, static_cast<std::uint32_t>(layer.ground.tiles.size())};
    layer.ground.add({spec.prop, spec.animation, spec.placement.flipX}, spec.placement.position,
                     place);
    groundTileEnd_ = std::max(groundTileEnd_, ++level.endTile);
    if (needsSorter(spec.animation->look)) {
        indexOf(handleOf(added));
    }
    return handleOf(added);
}

LevelLayer& World::tileLayerOf(std::int32_t level, std::int32_t layer) {
    std::deque<LevelLayer>& layers = levelOf(level).layers;
    const auto found = std::ranges::find(layers, layer, &LevelLayer::layer);
    detail::require(found != layers.end() && found->grid, "the level has no grid in that layer");
    return *found;
}

Cell World::cellAt(std::int32_t level, std::int32_t layer, Vec3 point) {
    const LevelLayer& tiles = tileLayerOf(level, layer);
    detail::require(detail::within(point, 2 * maxCoordinate), "the point is outside the world");
    // The middle of the pixel of ground counts.
    constexpr std::int64_t half = CellLayout::subpixels / 2;
    const Vec3 local = point - tiles.offset;
    return tiles.grid->cellAt(half * (2 * local.x + 1), -half * (2 * local.z + 1));
}

sortcore_object World::tileAt(std::int32_t level, std::int32_t layer, Cell cell) {
    LevelLayer& tiles = tileLayerOf(level, layer);
    if (!cell.withinLimits()) {
        return 0;
    }
    const auto place = static_cast<std::uint32_t>(tiles.grid->listedPlaceOf(cell));
    sortcore_object tile = 0;
    const std::deque<GroundTiles::Tile>& ground = tiles.ground.tiles;
    if (const auto own = tiles.objectTiles.find(place); own != tiles.objectTiles.end()) {
        tile = own->second;
    } else if (const auto at =
                   std::ranges::lower_bound(ground, place, {}, &GroundTiles::Tile::place);
               at != ground.end() && at->place == place) {
        tile = handleOf({&levelOf(level), &tiles, static_cast<std::uint32_t>(at - ground.begin())});
    }
    return findGroundTile(tile) || findIndex(tile) ? tile : 0;
}

sortcore_object World::setTile(std::int32_t level, std::int32_t layer, Cell cell, const char* prop,
                               bool flipX) {
    const sortcore_object old = tileAt(level, layer, cell);
    detail::require(cell.withinLimits(), "a column or a row must be within 10,000 of zero");
    LevelLayer& tiles = tileLayerOf(level, layer);
    const auto place = static_cast<std::uint32_t>(tiles.grid->listedPlaceOf(cell));
    sortcore_object made = 0;
    if (prop != nullptr) {
        const Prop& found = propFor(prop, layer);
        const std::uint32_t index =
            insert({&found,
                    found.defaultAnimation,
                    layer,
                    {tiles.grid->anchorOf(cell, flipX) + tiles.offset, flipX},
                    found.properties,
                    "",
                    true,
                    &levelOf(level)},
                   tiles.firstPlace + place);
        made = tiles.objectTiles[place] = handleOf(index);
    }
    if (const std::optional<TilePlace> ground = findGroundTile(old)) {
        ground->tile().kind = GroundTiles::taken;
    } else if (old != 0) {
        remove(old);
    }
    return made;
}

std::uint32_t World::indexOf(sortcore_object object) {
    const std::optional<TilePlace> place = findGroundTile(object);
    if (!place) {
        return existingIndexOf(object);
    }
    const Object tile = objectFor(*place);
    const std::uint32_t index = insert(tile.spec, tile.listedPlace);
    objects_[index].tileHandle = object;
    changedTiles_.emplace(object, index);
    place->tile().kind = GroundTiles::taken;
    return index;
}

/// Ground tiles take their handles from the top of the range, and objects from the bottom.
sortcore_object World::handleOf(TilePlace place) {
    return sortcore_object{place.level->generation} << indexBits |
           (maxObjects - 1 - place.layer->firstTile - place.index);
}

std::optional<World::TilePlace> World::findGroundTile(sortcore_object object) const {
    const auto number = static_cast<std::uint32_t>(maxObjects - 1 - object % maxObjects);
    if (number >= groundTileEnd_) {
        return std::nullopt;
    }
    for (LoadedLevel* level : bySlot_) {
        if (object >> indexBits == level->generation && number >= level->firstTile &&
            number < level->endTile) {
            LevelLayer& layer = *std::prev(
                std::ranges::upper_bound(level->layers, number, {}, &LevelLayer::firstTile));
            const TilePlace place{level, &layer, number - layer.firstTile};
            return place.tile().kind != GroundTiles::taken ? std::optional(place) : std::nullopt;
        }
    }
    return std::nullopt;
}

World::Object World::objectFor(TilePlace place) {
    const GroundTiles::Tile& tile = place.tile();
    const GroundTiles::Kind& kind = place.layer->ground.kinds[tile.kind];
    return {.spec = {kind.prop,
                     kind.animation,
                     place.layer->layer,
                     {tile.position, kind.flipX},
                     kind.prop->properties,
                     "",
                     true,
                     place.level},
            .listedPlace = place.layer->firstPlace + tile.place};
}

} // namespace sortcore::capi
