// This file implements a plane sweep from left to right, with a segment tree over the rows.
#include <sortcore/crowding.hpp>

#include <algorithm>
#include <bit>
#include <vector>

namespace sortcore {
namespace {

/// Holds the rectangles that the sweep line crosses, as counts of their top and bottom edges by
/// row.
class SweepLine {
public:
    explicit SweepLine(std::size_t rows) : leaves_(std::bit_ceil(rows)), nodes_(2 * leaves_) {}

    void add(const Rect& rows, std::int32_t count) {
        nodes_[leaves_ + rows.top].tops += count;
        update(leaves_ + rows.top);
        nodes_[leaves_ + rows.bottom].bottoms += count;
        update(leaves_ + rows.bottom);
    }

    std::int32_t overlapping(const Rect& rows) const {
        return upTo(rows.bottom - 1, &Edges::tops) - upTo(rows.top, &Edges::bottoms);
    }

    std::int32_t depth() const { return nodes_[1].deepest; }

    std::size_t deepestRow() const {
        std::size_t node = 1;
        while (node < leaves_) {
            node = 2 * node + (nodes_[2 * node].deepest == nodes_[node].deepest ? 0 : 1);
        }
        return node - leaves_;
    }

private:
    struct Edges {
        std::int32_t tops = 0;
        std::int32_t bottoms = 0;
        /// The greatest value of tops minus bottoms, summed from the node's first row down.
        std::int32_t deepest = 0;
    };

    void update(std::size_t node) {
        nodes_[node].deepest = nodes_[node].tops - nodes_[node].bottoms;
        for (node /= 2; node > 0; node /= 2) {
            const Edges& upper = nodes_[2 * node];
            const Edges& lower = nodes_[2 * node + 1];
            nodes_[node] = {upper.tops + lower.tops, upper.bottoms + lower.bottoms,
                            std::max(upper.deepest, upper.tops - upper.bottoms + lower.deepest)};
        }
    }

    std::int32_t upTo(std::int32_t row, std::int32_t Edges::*kind) const {
        std::size_t node = leaves_ + row;
        std::int32_t sum = nodes_[node].*kind;
        for (; node > 1; node /= 2) {
            sum += node % 2 == 1 ? nodes_[node - 1].*kind : 0;
        }
        return sum;
    }

    std::size_t leaves_;
    std::vector<Edges> nodes_;
};

/// Replaces each top and bottom with its index in the list that is returned.
std::vector<std::int32_t> numberRows(std::vector<Rect>& bounds) {
    std::vector<std::int32_t> rows;
    rows.reserve(2 * bounds.size());
    for (const Rect& rect : bounds) {
        rows.insert(rows.end(), {rect.top, rect.bottom});
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    for (Rect& rect : bounds) {
        for (std::int32_t* edge : {&rect.top, &rect.bottom}) {
            *edge = static_cast<std::int32_t>(std::ranges::lower_bound(rows, *edge) - rows.begin());
        }
    }
    return rows;
}

} // namespace

std::string Crowding::excess() const {
    using std::to_string;
    if (onOneSpot > maxOnOneSpot) {
        return to_string(onOneSpot) + " sprites overlap on one spot, at " + to_string(spot.x) +
               ", " + to_string(spot.y) + " on screen; the limit is " + to_string(maxOnOneSpot);
    }
    if (overlaps > maxOverlaps) {
        return to_string(overlaps) + " pairs of sprites overlap; the limit is " +
               to_string(maxOverlaps);
    }
    return {};
}

void appendBounds(const Look& look, const Placement& placement, std::vector<Rect>& bounds) {
    for (const Part& part : look.parts()) {
        if (!part.follows) {
            bounds.push_back(part.mask.bounds().placed(placement));
        }
    }
}

Crowding crowdingOf(std::vector<Rect> bounds) {
    std::erase_if(bounds, [](const Rect& rect) { return rect.empty(); });
    const std::vector<std::int32_t> rows = numberRows(bounds);
    std::vector<Rect> ending = bounds;
    std::ranges::sort(bounds, {}, &Rect::left);
    std::ranges::sort(ending, {}, &Rect::right);

    Crowding found;
    SweepLine line(rows.size());
    auto next = ending.begin();
    for (const Rect& rect : bounds) {
        for (; next->right <= rect.left; ++next) {
            line.add(*next, -1);
        }
        found.overlaps += line.overlapping(rect);
        line.add(rect, 1);
        if (line.depth() > found.onOneSpot) {
            found.onOneSpot = line.depth();
            found.spot = {rect.left, rows[line.deepestRow()]};
        }
    }
    return found;
}

} // namespace sortcore
