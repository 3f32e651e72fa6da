#pragma once

#include "scene/appearances.hpp"

#include <set>

/// The tiles that a designer marks to make a prop of them.
namespace upstage {

struct TileMarks {
    TileGrid grid;
    /// Where the grid lies on screen.
    QPoint offset;
    std::set<Cell> cells;
};

struct MarkedLayer {
    int layer = 0;
    /// At least one.
    std::vector<Cell> cells;
    bool chosen = true;
};

/// The layers that can be edited and have tiles under the marks, bottom first. Tiles that show
/// nothing, or whose art is missing, do not count. Ground is not chosen, nor is a layer whose tint
/// or opacity differs from that of the chosen ones.
std::vector<MarkedLayer> layersUnder(const Level& level, Appearances& appearances,
                                     const TileMarks& marks);

/// The tiles of the chosen layers. It names no prop yet.
TileProp patternOf(const Level& level, const std::vector<MarkedLayer>& layers);

} // namespace upstage
