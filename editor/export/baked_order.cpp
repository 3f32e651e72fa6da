#include "export/baked_order.hpp"

#include <sortcore/compare.hpp>

#include <unordered_map>

// Longest-path layering: each sprite goes one above the highest earlier sprite that it overlaps. A
// chain of n overlaps needs n values, so no numbering has fewer.
namespace upstage {
namespace {

struct Stacked {
    const sortcore::Mask* mask = nullptr;
    Placement placement;
    sortcore::Rect bounds;
    int height = 0;
    /// The last sprite that was compared with this one.
    std::size_t seenBy = 0;
};

class Stacker {
public:
    /// Gives how many sprites are under it, at the most.
    int add(const DrawItem& sprite) {
        const std::size_t index = stacked_.size();
        const sortcore::Rect area = fromQRect(sprite.maskBounds());
        Stacked added{&sprite.part().mask, sprite.placement, area};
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
                under.bounds.overlaps(added.bounds) &&
                sortcore::sharedPixels(*under.mask, under.placement, *added.mask, added.placement) >
                    0) {
                added.height = under.height + 1;
            }
        }
    }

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
