#pragma once

#include "model/level.hpp"

namespace upstage {

/// One place where the tiles of a TileProp lie.
struct Occurrence {
    struct Found {
        /// The index in TileProp::tiles.
        std::size_t piece = 0;
        int layer = 0;
        Cell cell;
    };

    /// At least one, in the order of the pieces.
    std::vector<Found> tiles;
    bool flipX = false;
    /// That of the first piece's layer, or what it would be if that piece were there.
    Vec3 offset;
};

enum class LockedLayers : std::uint8_t { Skip, Search };

/// Whether a cell is the same place on both grids.
bool sameCells(const TileGrid& a, const TileGrid& b);
/// Whether art shows the same in both layers.
bool sameLook(const LayerSettings& a, const LayerSettings& b);

/// Searches the visible tile layers. The tiles of one place may be on any layers that have the same
/// cells, and none is used twice. They must look as those of the first whole place do: the tint,
/// the opacity and the offsets between their layers count. A place that the level's bounds cut off
/// counts, unless all that is left of it are tiles which the level mostly uses for other things.
/// The place that the tiles were taken from comes first.
std::vector<Occurrence> findOccurrences(const Level& level, const TileProp& made,
                                        LockedLayers locked = LockedLayers::Skip);

} // namespace upstage
