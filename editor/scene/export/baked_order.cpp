#include "scene/export/baked_order.hpp"

#include <unordered_map>

// Longest-path layering: each sprite goes one above the highest earlier sprite that it overlaps. A
// chain of n overlaps needs n values, so no numbering has fewer.
namespace upstage {
namespace {

/// The covered stretches of each row of a mask, from the left, without their right ends.
using MaskRows = std::vector<std::vector<std::pair<int, int>>>;

MaskRows maskRowsOf(const sortcore::Mask& mask, bool flipX) {
    const sortcore::Rect bounds = mask.bounds().placed({}, flipX);
    MaskRows rows(bounds.height());
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        auto& row = rows[y - bounds.top];
        for (int x = bounds.left; x < bounds.right; ++x) {
            if (!mask.covers({flipX ? -x - 1 : x, y})) {
                continue;
            }
            const int column = x - bounds.left;
            if (row.empty() || row.back().second != column) {
                row.emplace_back(column, column);
            }
            ++row.back().second;
        }
    }
    return rows;
}

struct Stacked {
    sortcore::Rect bounds;
    const MaskRows* rows = nullptr;
    int height = 0;
    /// The last sprite that was compared with this one.
    std::size_t seenBy = 0;
};

bool shareAPixel(const Stacked& a, const Stacked& b) {
    const sortcore::Rect shared = a.bounds.intersected(b.bounds);
    const int shift = b.bounds.left - a.bounds.left;
    for (int y = shared.top; y < shared.bottom && !shared.empty(); ++y) {
        const auto& first = (*a.rows)[y - a.bounds.top];
        const auto& second = (*b.rows)[y - b.bounds.top];
        for (auto i = first.begin(), j = second.begin(); i != first.end() && j != second.end();) {
            if (i->second <= j->first + shift) {
                ++i;
            } else if (j->second + shift <= i->first) {
                ++j;
            } else {
                return true;
            }
        }
    }
    return false;
}

class Stacker {
public:
    /// Gives how many sprites are under it, at the most.
    int add(const DrawItem& sprite) {
        const sortcore::Mask& mask = sprite.part().mask;
        const auto [rows, isNew] = rows_[sprite.placement.flipX].try_emplace(&mask.data());
        if (isNew) {
            rows->second = maskRowsOf(mask, sprite.placement.flipX);
        }
        const std::size_t index = stacked_.size();
        Stacked added{maskBoundsOf(sprite), &rows->second};
        const sortcore::Rect area = added.bounds;
        for (int y = area.top >> cellShift; y <= (area.bottom - 1) >> cellShift; ++y) {
            for (int x = area.left >> cellShift; x <= (area.right - 1) >> cellShift; ++x) {
                Pile& pile = piles_[qint64{y} * (qint64{1} << 32) + x];
                raise(added, index, pile);
                pile.sprites.push_back(index);
                touched_.push_back(&pile);
            }
        }
        for (Pile* pile : touched_) {
            pile->peaks.push_back(
                std::max(added.height, pile->peaks.empty() ? 0 : pile->peaks.back()));
        }
        touched_.clear();
        return stacked_.emplace_back(added).height;
    }

private:
    static constexpr int cellShift = 6;

    /// The sprites that reach into one cell of a grid, and the greatest height up to each.
    struct Pile {
        std::vector<std::size_t> sprites;
        std::vector<int> peaks;
    };

    void raise(Stacked& added, std::size_t index, const Pile& pile) {
        for (std::size_t i = pile.sprites.size(); i-- > 0 && pile.peaks[i] >= added.height;) {
            Stacked& under = stacked_[pile.sprites[i]];
            if (under.height >= added.height && std::exchange(under.seenBy, index) != index &&
                shareAPixel(under, added)) {
                added.height = under.height + 1;
            }
        }
    }

    /// For each facing.
    std::array<std::unordered_map<const void*, MaskRows>, 2> rows_;
    std::unordered_map<qint64, Pile> piles_;
    std::vector<Pile*> touched_;
    std::vector<Stacked> stacked_;
};

} // namespace

BakedOrder bakeOrder(LevelScene& scene) {
    BakedOrder order{scene.order()};
    Stacker stacker;
    for (const DrawItem& sprite : order.sprites) {
        order.highestZ = std::max(order.highestZ, order.zIndices.emplace_back(stacker.add(sprite)));
    }
    // The negative half of an engine's range is used only when the other half is too small.
    order.lowestZ = order.highestZ > godotHighestZ ? -(order.highestZ + 1) / 2 : 0;
    order.highestZ += order.lowestZ;
    for (int& z : order.zIndices) {
        z += order.lowestZ;
    }
    return order;
}

} // namespace upstage
