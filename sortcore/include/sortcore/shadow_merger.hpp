#pragma once

#include <sortcore/look.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore {

/// Keeps overlapping shadows as light as one, with nothing but plain copies of rectangles.
///
/// Where shadows overlap on the ground, each pixel goes to the one that is darkest there. The
/// others are cut into pieces that leave the pixel out. A merger keeps its buffers.
class ShadowMerger {
public:
    /// Starts a new picture.
    void clear();
    /// Adds a shadow, and returns its index.
    std::size_t add(const AlphaImage& alpha, const Placement& placement);
    /// Finds the pieces of all shadows. Only what is inside `viewport` is merged.
    void merge(const Rect& viewport);
    /// Returns the rectangles of the screen in which a shadow is drawn.
    std::span<const Rect> piecesOf(std::size_t shadow) const;

private:
    struct Shadow {
        Rect bounds;
        std::int32_t height = 0;
        /// Where its pixels start in `alphas_` and `lost_`.
        std::size_t firstPixel = 0;
        std::size_t firstPiece = 0;
        std::size_t endPiece = 0;
        bool lostAny = false;

        std::size_t pixelAt(std::int32_t x, std::int32_t y) const {
            return firstPixel + static_cast<std::size_t>(y - bounds.top) * bounds.width() +
                   (x - bounds.left);
        }
    };

    /// Says that a shadow reaches into a square of the screen.
    struct Visit {
        Vec2 corner;
        std::int32_t height = 0;
        std::uint32_t shadow = 0;
    };

    void mergeSquare(std::span<const Visit> visits);
    template <typename Work>
    void forEachBlock(const Visit& visit, Work work);
    void cut(Shadow& shadow);

    std::vector<Shadow> shadows_;
    std::vector<Visit> visits_;
    /// The greatest alpha on each pixel of a square that no shadow has taken yet. It is all 0
    /// between squares.
    std::vector<std::uint8_t> darkest_;
    /// The pixels of all shadows, as they face. `lost_` has those that another shadow draws, and 0
    /// for the rest.
    std::vector<std::uint8_t> alphas_;
    std::vector<std::uint8_t> lost_;
    std::vector<Rect> pieces_;
};

} // namespace sortcore
