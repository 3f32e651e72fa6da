#include <sortcore/shadow_merger.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <tuple>

namespace sortcore {
namespace {

/// The screen is merged in squares, so that memory does not grow with the viewport.
constexpr std::int32_t squareSide = 128;
/// Rows are merged in blocks of this many pixels, which the compiler turns into vector
/// instructions.
constexpr std::int32_t blockSize = 32;
using Block = std::array<std::uint8_t, blockSize>;

Block loadBlock(const std::uint8_t* from) {
    Block block{};
    std::memcpy(block.data(), from, blockSize);
    return block;
}

/// Returns the first `count` of the pixels, and zeros after them.
Block loadBlock(const std::uint8_t* from, std::int32_t count) {
    Block block = loadBlock(from);
    const auto end = static_cast<std::uint8_t>(std::min(count, blockSize));
    for (std::uint8_t i = 0; i < blockSize; ++i) {
        block[i] = i < end ? block[i] : 0;
    }
    return block;
}

bool anyIsSet(const Block& block) {
    return block != Block{};
}

} // namespace

void ShadowMerger::clear() {
    shadows_.clear();
    alphas_.clear();
    pieces_.clear();
}

std::size_t ShadowMerger::add(const AlphaImage& alpha, const Placement& placement) {
    const std::size_t first = alphas_.size();
    shadows_.push_back({alpha.bounds.placed(placement), placement.position.y, first});
    alphas_.insert(alphas_.end(), alpha.values.begin(), alpha.values.end());
    const std::size_t width = alpha.bounds.width();
    for (std::size_t row = first; placement.flipX && row < alphas_.size(); row += width) {
        std::reverse(&alphas_[row], &alphas_[row] + width);
    }
    return shadows_.size() - 1;
}

void ShadowMerger::merge(const Rect& viewport) {
    visits_.clear();
    // A block may reach past the last pixel.
    alphas_.resize(alphas_.size() + blockSize);
    lost_.clear();
    lost_.resize(alphas_.size());
    for (std::uint32_t index = 0; index < shadows_.size(); ++index) {
        const Rect area = shadows_[index].bounds.intersected(viewport);
        for (std::int32_t y = area.top & -squareSide; !area.empty() && y < area.bottom;
             y += squareSide) {
            for (std::int32_t x = area.left & -squareSide; x < area.right; x += squareSide) {
                visits_.push_back({{x, y}, shadows_[index].height, index});
            }
        }
    }
    std::ranges::sort(visits_, {}, [](const Visit& visit) {
        return std::tuple(visit.corner.y, visit.corner.x, visit.height, visit.shadow);
    });
    // A shadow on a crate may meet one on the floor behind it on screen, but not on the ground.
    // Shadows on one ramp or on neighbouring steps do merge.
    const auto areApart = [&](const Visit& lower, const Visit& upper) {
        return lower.corner != upper.corner ||
               upper.height - lower.height >= shadows_[upper.shadow].bounds.height();
    };
    for (auto first = visits_.begin(); first != visits_.end();) {
        const auto last = std::adjacent_find(first, visits_.end(), areApart);
        const auto end = last == visits_.end() ? last : last + 1;
        if (end - first > 1) {
            mergeSquare({first, end});
        }
        first = end;
    }
    for (Shadow& shadow : shadows_) {
        cut(shadow);
    }
}

/// Calls `work(alphas, pixel, darkest)` for each block of a shadow inside a square. `pixel` is the
/// index of the block's first pixel.
template <typename Work>
void ShadowMerger::forEachBlock(const Visit& visit, Work work) {
    const Shadow shadow = shadows_[visit.shadow];
    const auto [left, top] = visit.corner;
    const Rect area = shadow.bounds.intersected({left, top, left + squareSide, top + squareSide});
    const std::uint8_t* alphas = alphas_.data();
    std::uint8_t* darkest = darkest_.data();
    for (std::int32_t y = area.top; y < area.bottom; ++y) {
        for (std::int32_t x = area.left; x < area.right; x += blockSize) {
            const std::size_t pixel = shadow.pixelAt(x, y);
            std::uint8_t* at = darkest + ((y - top) * squareSide + x - left);
            Block best = loadBlock(at);
            work(loadBlock(alphas + pixel, area.right - x), pixel, best);
            std::memcpy(at, best.data(), blockSize);
        }
    }
}

void ShadowMerger::mergeSquare(std::span<const Visit> visits) {
    darkest_.resize(std::size_t{squareSide} * squareSide + blockSize);
    for (const Visit& visit : visits) {
        forEachBlock(visit, [](const Block& alphas, std::size_t, Block& darkest) {
            for (std::int32_t i = 0; i < blockSize; ++i) {
                darkest[i] = std::max(darkest[i], alphas[i]);
            }
        });
    }
    // The first shadow that is darkest on a pixel takes it.
    std::uint8_t* allLost = lost_.data();
    for (const Visit& visit : visits) {
        Block lostAny{};
        forEachBlock(visit, [&](const Block& alphas, std::size_t pixel, Block& darkest) {
            Block lost = loadBlock(allLost + pixel);
            for (std::int32_t i = 0; i < blockSize; ++i) {
                const bool takes = alphas[i] == darkest[i];
                const std::uint8_t loses = takes ? 0 : alphas[i];
                darkest[i] = takes ? 0 : darkest[i];
                lost[i] |= loses;
                lostAny[i] |= loses;
            }
            std::memcpy(allLost + pixel, lost.data(), blockSize);
        });
        shadows_[visit.shadow].lostAny |= anyIsSet(lostAny);
    }
}

/// Each run of a row that has kept a pixel is a piece. It joins the piece above if that is as wide.
void ShadowMerger::cut(Shadow& shadow) {
    const Rect bounds = shadow.bounds;
    shadow.firstPiece = pieces_.size();
    if (!shadow.lostAny) {
        pieces_.push_back(bounds);
    }
    for (std::int32_t y = bounds.top; shadow.lostAny && y < bounds.bottom; ++y) {
        const std::uint8_t* alphas = &alphas_[shadow.pixelAt(bounds.left, y)];
        const std::uint8_t* lost = &lost_[shadow.pixelAt(bounds.left, y)];
        // In a heap, most rows are lost whole.
        if (std::equal(alphas, alphas + bounds.width(), lost)) {
            continue;
        }
        for (std::int32_t x = 0; x < bounds.width(); ++x) {
            const std::int32_t start = x;
            std::uint8_t drawn = 0;
            for (; x < bounds.width() && lost[x] == 0; ++x) {
                drawn |= alphas[x];
            }
            if (drawn == 0) {
                continue;
            }
            const Rect run{bounds.left + start, y, bounds.left + x, y + 1};
            if (pieces_.size() > shadow.firstPiece &&
                pieces_.back() == Rect{run.left, pieces_.back().top, run.right, y}) {
                ++pieces_.back().bottom;
            } else {
                pieces_.push_back(run);
            }
        }
    }
    shadow.endPiece = pieces_.size();
}

std::span<const Rect> ShadowMerger::piecesOf(std::size_t shadow) const {
    assert(shadow < shadows_.size());
    const Shadow& own = shadows_[shadow];
    return std::span(pieces_).subspan(own.firstPiece, own.endPiece - own.firstPiece);
}

} // namespace sortcore
