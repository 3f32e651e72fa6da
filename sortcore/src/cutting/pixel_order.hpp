#pragma once

#include "silhouette.hpp"

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Finds which of two sprites is in front on each pixel that they share.
///
/// Where both have a solid under their art, the nearer one is. Art outside its shape goes with the
/// nearest part of the shape. If a shape only roughly matches its art, the border is smoothed.
class PixelOrder {
public:
    struct Operand {
        const Solid& solid;
        const Silhouette& art;
    };

    /// The work and the memory grow with the area, so a larger one is not divided.
    static constexpr std::int64_t maxPixels = std::int64_t{1} << 22U;

    /// `area` must contain all pixels that the two share.
    void find(Operand first, Operand second, const Rect& area, bool firstWinsTies);

    /// Appends a value for each pixel of the area, column by column: 1 if the first is in front.
    void appendTo(std::vector<std::uint8_t>& values) const;
    bool isFirstInFront(Vec2 pixel) const { return (cells_[indexOf(pixel)] & inFront) != 0; }

private:
    /// These are the bits of a cell.
    static constexpr std::uint8_t inFront = 1;
    static constexpr std::uint8_t shared = 2;
    /// One of the two has no solid there, and no neighbour has decided the pixel.
    static constexpr std::uint8_t guessed = 4;

    /// The cells have a border of one that is not shared.
    std::uint32_t indexOf(Vec2 pixel) const {
        return (pixel.x - area_.left + 1) * stride_ + (pixel.y - area_.top + 1);
    }
    void spreadDecisions();
    void smoothRows();

    Rect area_;
    std::uint32_t stride_ = 0;
    std::vector<std::uint8_t> cells_;
    /// How much farther the second solid is than the first.
    std::vector<std::int32_t> leads_;
    std::vector<std::uint32_t> queue_;
    /// How many of the first n cells of a line have the first sprite in front.
    std::vector<std::uint32_t> counts_;
};

} // namespace sortcore::detail
