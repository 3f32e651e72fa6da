#pragma once

#include "model/prop.hpp"

/// Cutting a part in depth, so that a character can be drawn between the pieces.
namespace upstage::audit {

/// For each x of a shape, the z from which on it belongs to the next piece. Nothing where none of
/// it does.
using CutLine = std::vector<std::optional<int>>;

/// Something can only hide a character that it is also hidden by where, going away from the viewer,
/// it falls and then goes on. These seams follow the deepest falls in each column, the nearest
/// first.
std::vector<CutLine> cutLinesAtDescents(const sortcore::Shape& shape, std::size_t maxLines);
CutLine straightCutLine(const sortcore::Shape& shape, int z);

/// Gives each piece its share of the heights, and the art that shows its surface. `shape` is the
/// part's solid and `art` is round its frames. False, with nothing changed, if no seam divides it.
bool cutPartInDepth(Prop& prop, std::size_t part, const sortcore::Shape& shape, const QRect& art,
                    const std::vector<CutLine>& lines);

} // namespace upstage::audit
