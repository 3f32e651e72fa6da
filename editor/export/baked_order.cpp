#include "export/baked_order.hpp"

#include <sortcore/compare.hpp>

#include <deque>
#include <numeric>
#include <unordered_map>

// This is longest-path layering: each sprite goes one above the highest earlier sprite that it
// overlaps. A chain of n overlaps needs n values, so no numbering has fewer. The draw order is
// already a topological order, and no graph is built, because n stacked sprites would have about n
// * n / 2 edges.
namespace upstage {
namespace {

struct BakedSprite {
    const sortcore::Mask* mask = nullptr;
    Placement placement;
    sortcore::Rect bounds;
    int zIndex = 0;
    /// The last sprite that was compared with this one.
    std::uint32_t lastComparedWith = 0;
};

class ZIndexAssigner {
public:
    /// Adds the next sprite in draw order, and returns its z index.
    int add(const sortcore::Mask& mask, const Placement& placement, const sortcore::Rect& piece) {
        const auto index = static_cast<std::uint32_t>(baked_.size());
        const sortcore::Rect area = mask.bounds().placed(placement).intersected(piece);
        BakedSprite added{&mask, placement, area};
        for (int y = area.top >> cellShift; y <= (area.bottom - 1) >> cellShift; ++y) {
            for (int x = area.left >> cellShift; x <= (area.right - 1) >> cellShift; ++x) {
                GridCell& cell = cells_[qint64{y} * (qint64{1} << 32) + x];
                raiseAboveOverlaps(added, index, cell);
                cell.sprites.push_back(index);
                touched_.push_back(&cell);
            }
        }
        for (GridCell* cell : touched_) {
            cell->maxZ.push_back(
                std::max(added.zIndex, cell->maxZ.empty() ? 0 : cell->maxZ.back()));
        }
        touched_.clear();
        return baked_.emplace_back(added).zIndex;
    }

private:
    static constexpr int cellShift = 6;

    /// The sprites that reach into one cell of a grid. `maxZ[i]` is the highest z index of sprites
    /// 0 to i.
    struct GridCell {
        std::vector<std::uint32_t> sprites;
        std::vector<int> maxZ;
    };

    void raiseAboveOverlaps(BakedSprite& added, std::uint32_t index, const GridCell& cell) {
        Q_ASSERT(cell.maxZ.size() == cell.sprites.size());
        for (std::size_t i = cell.sprites.size(); i-- > 0 && cell.maxZ[i] >= added.zIndex;) {
            BakedSprite& under = baked_[cell.sprites[i]];
            if (under.zIndex >= added.zIndex &&
                std::exchange(under.lastComparedWith, index) != index &&
                under.bounds.overlaps(added.bounds) &&
                sortcore::sharedPixels(*under.mask, under.placement, *added.mask, added.placement) >
                    0) {
                added.zIndex = under.zIndex + 1;
            }
        }
    }

    std::unordered_map<qint64, GridCell> cells_;
    std::vector<GridCell*> touched_;
    std::deque<BakedSprite> baked_;
};

/// Lists each sprite once, with its moved pieces before or after it.
void listSprites(LevelScene& scene, BakedOrder& order) {
    struct Found {
        int whole = -1;
        BakedOrder::Cut cut;
    };
    std::map<std::pair<int, sortcore::Sprite>, Found> found;
    for (DrawItem sprite : scene.drawList()) {
        const int index = static_cast<int>(order.sprites.size());
        if (!sprite.piece) {
            order.sprites.push_back(sprite);
            continue;
        }
        Found& own = found[{sprite.group, sprite.sprite}];
        const QRect area = *sprite.piece & sprite.maskBounds();
        if (sprite.isMoved && !area.isEmpty()) {
            own.cut.moved.push_back(index);
            order.sprites.emplace_back(sprite).piece = area;
        } else if (!sprite.isMoved) {
            if (!area.isEmpty()) {
                own.cut.staying.push_back(area);
            }
            if (own.whole < 0) {
                own.whole = index;
                order.sprites.emplace_back(sprite).piece.reset();
            }
        }
    }
    for (auto& [sprite, own] : found) {
        Q_ASSERT(own.whole >= 0);
        if (!own.cut.moved.empty()) {
            order.cuts[own.whole] = std::move(own.cut);
        }
    }
}

} // namespace

BakedOrder bakeOrder(LevelScene& scene, std::vector<GroundLayer> ground) {
    BakedOrder order{.ground = std::move(ground),
                     .groundBefore = std::vector<int>(scene.document().layerCount())};
    listSprites(scene, order);
    ZIndexAssigner assigner;
    int rank = 0;
    const auto assign = [&](const sortcore::Part& part, const Placement& placement,
                            const sortcore::Rect& piece = sortcore::everywhere) {
        const int z = assigner.add(part.mask, placement, piece);
        order.highestZ = std::max(order.highestZ, z);
        ++rank;
        return z;
    };
    auto next = order.ground.begin();
    const auto addGroundUpTo = [&](int layer) {
        for (; next != order.ground.end() && next->layer <= layer; ++next) {
            next->firstRank = rank;
            order.groundBefore[next->layer] = static_cast<int>(next->tiles.size());
            for (GroundLayer::Entry& tile : next->tiles) {
                tile.zIndex = assign(next->kinds[tile.kind].appearance->look.parts().front(),
                                     next->placementOf(tile));
            }
        }
    };
    for (const DrawItem& sprite : order.sprites) {
        addGroundUpTo(sprite.item->layer);
        order.zIndices.push_back(
            assign(sprite.part(), sprite.placement,
                   sprite.piece ? fromQRect(*sprite.piece) : sortcore::everywhere));
    }
    addGroundUpTo(scene.document().layerCount());
    std::partial_sum(order.groundBefore.begin(), order.groundBefore.end(),
                     order.groundBefore.begin());
    // The negative half of an engine's range is used only when the positive half is too small.
    order.lowestZ = order.highestZ > godotHighestZ ? -(order.highestZ + 1) / 2 : 0;
    order.highestZ += order.lowestZ;
    for (int& z : order.zIndices) {
        z += order.lowestZ;
    }
    for (GroundLayer& layer : order.ground) {
        for (GroundLayer::Entry& tile : layer.tiles) {
            tile.zIndex += order.lowestZ;
        }
    }
    return order;
}

} // namespace upstage
