#include "cutting/pixel_order.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>

namespace sortcore::detail {
namespace {

/// The search for the nearest part of a shape looks this many columns to each side.
constexpr std::int32_t maxSearchColumns = 16;
/// Depths that change more than this from one pixel to the next are two surfaces. The unit is that
/// of surfaceDepth.
constexpr std::int32_t maxDepthStep = 14;
/// Smoothing looks this many pixels to each side.
constexpr std::uint32_t smoothingReach = 5;

/// Returns the depth of the part of a solid that is nearest to a pixel on screen.
std::int32_t nearestDepth(const Solid& solid, Vec2 pixel) {
    const std::int32_t middle = std::clamp(pixel.x, solid.left, solid.right() - 1);
    std::int64_t leastDistance = std::numeric_limits<std::int64_t>::max();
    std::int32_t depth = 4 * solid.nearZ;
    const auto tryColumn = [&](std::int32_t x) {
        const std::int64_t across = std::int64_t{x - pixel.x} * (x - pixel.x);
        if (x < solid.left || x >= solid.right() || across >= leastDistance) {
            return false;
        }
        const DepthColumn column = solid.depthColumn(x);
        if (column.top >= column.bottom) {
            return true;
        }
        // A column begins and ends with a surface, so the search of a gap in it ends.
        const std::int32_t start = std::clamp(pixel.y, column.top, column.bottom - 1);
        std::int32_t y = start;
        for (std::int32_t step = 1; !column.at(y); ++step) {
            y = column.at(start + step) ? start + step : start - step;
        }
        if (const std::int64_t distance = across + std::int64_t{y - pixel.y} * (y - pixel.y);
            distance < leastDistance) {
            leastDistance = distance;
            depth = column.at(y).value_or(depth);
        }
        return true;
    };
    tryColumn(middle);
    const std::int32_t reach = solid.shape->kindCount > 1 ? maxSearchColumns : 0;
    for (std::int32_t step = 1; step <= reach; ++step) {
        // The order of the two sides follows the flip, so that a mirrored scene is mirrored.
        const std::int32_t offset = solid.flipX ? -step : step;
        const bool triedFirst = tryColumn(middle - offset);
        if (!tryColumn(middle + offset) && !triedFirst) {
            break;
        }
    }
    return depth;
}

/// Returns whether the upper outlines of a heightmap and its art differ in these columns. The edges
/// inside the shape are then only near those inside the art. A box has no such edges.
bool isRough(PixelOrder::Operand operand, const Rect& area) {
    const bool isPlain =
        operand.solid.shape->sliceTops.size() == 1 && operand.solid.shape->kindCount == 1;
    for (std::int32_t x = area.left; x < area.right && !isPlain; ++x) {
        if (const DepthColumn column = operand.solid.depthColumn(x);
            column.top < column.bottom && (runOf(operand.art, {x, column.top - 1}) & 3U) != 2U) {
            return true;
        }
    }
    return false;
}

} // namespace

void PixelOrder::find(Operand first, Operand second, const Rect& area, bool firstWinsTies) {
    assert(std::int64_t{area.width()} * area.height() <= maxPixels);
    area_ = area;
    stride_ = area.height() + 2;
    cells_.clear();
    cells_.resize(std::size_t{stride_} * (area.width() + 2));
    leads_.resize(cells_.size());
    bool anyGuessed = false;
    const std::int32_t leastLead = firstWinsTies ? 0 : 1;
    forEachSharedStretch(
        first.art, second.art, area, [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
            const DepthColumn own = first.solid.depthColumn(x);
            const DepthColumn other = second.solid.depthColumn(x);
            std::uint8_t* cell = &cells_[indexOf({x, top})];
            std::int32_t* lead = &leads_[indexOf({x, top})];
            for (std::int32_t y = top; y < bottom; ++y, ++cell, ++lead) {
                const std::optional<std::int32_t> a = own.at(y);
                const std::optional<std::int32_t> b = other.at(y);
                *lead = (b ? *b : nearestDepth(second.solid, {x, y})) -
                        (a ? *a : nearestDepth(first.solid, {x, y}));
                *cell = shared | (*lead >= leastLead ? inFront : 0) | (a && b ? 0 : guessed);
                anyGuessed |= !a || !b;
            }
        });
    if (anyGuessed) {
        spreadDecisions();
    }
    if (isRough(first, area) || isRough(second, area)) {
        // One pass can leave a comb.
        smoothRows();
        smoothRows();
    }
}

/// The solids do not pass through each other, so their order can change only where one surface
/// ends. A breadth-first search carries each sure decision that far. An arm that reaches beyond its
/// shape then does not sink into a wall.
void PixelOrder::spreadDecisions() {
    queue_.clear();
    for (std::uint32_t index = 0; index < cells_.size(); ++index) {
        if ((cells_[index] & (shared | guessed)) == shared) {
            queue_.push_back(index);
        }
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const std::uint32_t from = queue_[next];
        for (const std::uint32_t to : {from - 1, from + 1, from - stride_, from + stride_}) {
            if ((cells_[to] & guessed) != 0 &&
                std::abs(leads_[to] - leads_[from]) <= maxDepthStep) {
                cells_[to] = cells_[from];
                queue_.push_back(to);
            }
        }
    }
}

/// Runs a median filter along the rows, where a rough height makes spikes. It does not look
/// across a pixel that is not shared, because there the art's own outline is the border.
void PixelOrder::smoothRows() {
    const std::uint32_t step = stride_;
    const auto isShared = [&](std::uint32_t index) { return (cells_[index] & shared) != 0; };
    for (std::uint32_t start = step; start < cells_.size(); ++start) {
        if (!isShared(start) || isShared(start - step)) {
            continue;
        }
        counts_.assign(1, 0);
        for (std::uint32_t index = start; isShared(index); index += step) {
            counts_.push_back(counts_.back() + (cells_[index] & inFront));
        }
        const auto length = static_cast<std::uint32_t>(counts_.size() - 1);
        for (std::uint32_t i = 0; i < length && counts_.back() % length != 0; ++i) {
            const std::uint32_t from = i - std::min(i, smoothingReach);
            const std::uint32_t to = std::min(i + smoothingReach + 1, length);
            if (const std::uint32_t twice = 2 * (counts_[to] - counts_[from]); twice != to - from) {
                cells_[start + i * step] = twice > to - from ? shared | inFront : shared;
            }
        }
    }
}

void PixelOrder::appendTo(std::vector<std::uint8_t>& values) const {
    const std::size_t height = area_.height();
    std::size_t next = values.size();
    values.resize(next + height * area_.width());
    for (std::int32_t x = area_.left; x < area_.right; ++x, next += height) {
        const std::uint8_t* column = &cells_[indexOf({x, area_.top})];
        std::transform(column, column + height, &values[next],
                       [](std::uint8_t cell) -> std::uint8_t { return cell & inFront; });
    }
}

} // namespace sortcore::detail
