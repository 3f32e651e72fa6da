#pragma once

#include "model/holding.hpp"
#include "scene/appearances.hpp"

namespace upstage {

/// The tiles of a `fixed` layer, which need no sorter. A large world has millions, so each is kept
/// in a few bytes.
struct GroundLayer {
    struct Kind {
        Tile tile;
        std::shared_ptr<const Appearance> appearance;
    };
    struct Entry {
        Cell cell;
        /// An index into `kinds`.
        int kind = 0;
        int zIndex = 0;
    };

    int layer = 0;
    /// The layer's grid and offset.
    LayerSettings settings;
    std::vector<Kind> kinds;
    /// The tiles in listed order, which is their draw order.
    std::vector<Entry> tiles;
    int firstRank = 0;

    Placement placementOf(const Entry& entry) const {
        return upstage::placementOf(settings, entry.cell, kinds[entry.kind].tile);
    }
};

/// Takes the tiles out of each `fixed` layer in which all are single sprites without a problem or a
/// pin. `art` gains their appearances.
std::vector<GroundLayer> takeGroundLayers(Level& level, ArtCache& art);

/// Returns the bounds of the first frame of the visible layers' tiles.
QRect artBoundsOf(const std::vector<GroundLayer>& ground);

} // namespace upstage
