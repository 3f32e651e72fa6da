#pragma once

#include "model/level.hpp"

/// Finds every place where an arrangement of tiles occurs in a level.
namespace upstage {

/// One place where the tiles of a TileProp lie.
struct Occurrence {
    struct Found {
        /// The index in TileProp::tiles.
        std::size_t piece = 0;
        int layer = 0;
        Cell cell;
    };

    /// The tiles that were found, in the order of the pieces. There is at least one.
    std::vector<Found> tiles;
    bool flipX = false;
    /// The offset of the first piece's layer, or what it would be if that piece were there.
    Vec3 offset;
};

enum class LockedLayers : std::uint8_t { Skip, Search };

/// Returns whether a cell is the same place on both grids.
bool sameCells(const TileGrid& a, const TileGrid& b);
/// Returns whether art looks the same in both layers.
bool sameLook(const LayerSettings& a, const LayerSettings& b);

/// Searches the visible tile layers. The tiles of one place may be on any layers that have the same
/// cells, and no tile is used twice. They must match the first complete place in tint, opacity and
/// the offsets between their layers. A place that the level's bounds cut off counts, unless the
/// level mostly uses its remaining tiles for other things. The place that the tiles were taken from
/// comes first.
std::vector<Occurrence> findOccurrences(const Level& level, const TileProp& made,
                                        LockedLayers locked = LockedLayers::Skip);

} // namespace upstage
