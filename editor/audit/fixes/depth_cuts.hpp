#pragma once

#include "model/prop.hpp"

/// Cuts a part into near and far pieces, so that a character can be drawn between them.
namespace upstage::audit {

/// For each x of a shape, the z at which the far piece starts. It is unset where the whole column
/// belongs to the near piece.
using CutLine = std::vector<std::optional<int>>;

/// Returns lines that follow the deepest descents of each column, the nearest line first. A descent
/// is where the top goes down, going away from the viewer, and the shape then continues. Only there
/// can a shape both hide a character and be hidden by it.
std::vector<CutLine> cutLinesAtDescents(const sortcore::Shape& shape, std::size_t maxLines);
CutLine straightCutLine(const sortcore::Shape& shape, int z);

/// Cuts a part along the lines. Each piece gets its share of the heights, and the art that shows
/// its surface. `shape` is the part's solid, and `art` is the bounds of all of its frames. Returns
/// false and changes nothing if no line divides the part.
bool cutPartInDepth(Prop& prop, std::size_t part, const sortcore::Shape& shape, const QRect& art,
                    const std::vector<CutLine>& lines);

} // namespace upstage::audit
