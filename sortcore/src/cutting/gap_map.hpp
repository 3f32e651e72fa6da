#pragma once

#include <sortcore/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Knows, for each pixel of a sprite, the gaps between its neighbours in which the pixel may be
/// drawn. It divides the sprite into few rectangles that each fit into one gap.
///
/// Gap n comes just before neighbour n.
class GapMap {
public:
    using Gap = std::int16_t;

    struct Tile {
        Rect area;
        Gap gap = 0;
    };

    /// Allows all gaps on all pixels of `area`.
    void reset(const Rect& area);
    /// Puts a stretch of one column in front of a neighbour or behind it. A pixel for which no such
    /// gap is left stays as it is, so earlier calls win.
    void require(std::int32_t x, std::int32_t top, std::int32_t bottom, Gap neighbour,
                 bool inFront);

    /// Returns rectangles that cover `bounds` once, which must contain the area. Each has the
    /// allowed gap that is nearest to `home`. The result is empty if all pixels allow `home`.
    std::span<const Tile> divide(const Rect& bounds, Gap home);

private:
    /// The gaps from `first` to `last` are allowed on all of the area.
    struct Strip {
        Rect area;
        Gap first = 0;
        Gap last = 0;
    };

    std::size_t indexOf(std::int32_t x, std::int32_t y) const {
        return static_cast<std::size_t>(x - area_.left) * area_.height() + (y - area_.top);
    }
    Rect boundsAwayFrom(Gap home) const;
    bool extend(Strip& strip) const;
    void startStrips(std::int32_t x, std::int32_t top, std::int32_t bottom);

    Rect area_;
    /// The first and the last allowed gap of each pixel, column by column.
    std::vector<Gap> first_;
    std::vector<Gap> last_;
    std::vector<Strip> open_;
    std::vector<Strip> next_;
    std::vector<Tile> tiles_;
};

} // namespace sortcore::detail
