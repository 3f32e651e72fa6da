#include "model/terrain_brush.hpp"

#include "model/pin_edits.hpp"
#include "model/random_brush.hpp"

#include <QSet>
#include <QtMath>

#include <deque>
#include <limits>

namespace upstage {
namespace {

/// These are the costs of a side that differs from what was painted, and from what a neighbour was
/// given. Any other side costs the transitions to its old terrain.
constexpr int paintedCost = 10'000;
constexpr int decidedCost = 100;
constexpr int unconnected = 8;
/// A set that lacks tiles has no exact answer, so the search must end by itself.
constexpr int maxVisits = 3;
/// A change spreads at most this many cells from the painted ones.
constexpr int maxSpread = 12;
constexpr int maxStrokeSteps = 2'000;
/// A rectangle is cut off at this many halves of a cell.
constexpr int maxFilledSide = 512;

QList<QPoint> cellsTouching(QPoint point) {
    QList<QPoint> middles;
    for (const QPoint side : TerrainLattice::sides) {
        if (const QPoint middle = point - side; middle.x() % 2 == 0 && middle.y() % 2 == 0) {
            middles << middle;
        }
    }
    return middles;
}

} // namespace

/// Chooses a tile for each cell that touches a painted point. Where a choice changes another point,
/// the cells around that one follow. This is greedy constraint propagation.
class TerrainBrush::Stroke {
public:
    Stroke(const TerrainBrush& brush, const Layer& layer, QSet<QPoint> painted, std::size_t seed,
           bool spreads)
        : brush_(brush), layer_(layer), painted_(std::move(painted)), seed_(seed),
          spreads_(spreads) {}

    /// Returns nothing if the change would spread too far.
    std::optional<std::map<Cell, std::optional<Tile>>> solve() && {
        QList<QPoint> points = painted_.values();
        std::sort(points.begin(), points.end(), [](QPoint a, QPoint b) {
            return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
        });
        for (const QPoint point : points) {
            for (const QPoint middle : cellsTouching(point)) {
                enqueue(middle, 0);
            }
        }
        while (!due_.empty()) {
            const QPoint middle = due_.front();
            due_.pop_front();
            waiting_.remove(middle);
            if (spread_.value(middle) > maxSpread) {
                return std::nullopt;
            }
            choose(middle);
        }
        return std::move(cells_);
    }

private:
    struct Wish {
        QString terrain;
        int cost = 0;
    };

    void enqueue(QPoint middle, int spread) {
        spread_.insert(middle, spread_.value(middle, spread));
        if (!waiting_.contains(middle) && brush_.lattice_.cellAt(middle).withinLimits() &&
            ++visits_[middle] <= maxVisits) {
            waiting_.insert(middle);
            due_.push_back(middle);
        }
    }

    /// Returns the sides of the tile that the layer has, if that belongs to the set.
    std::optional<TerrainSides> oldSidesAt(QPoint middle) const {
        const auto tile = layer_.tiles.find(brush_.lattice_.cellAt(middle));
        if (tile == layer_.tiles.end() || !brush_.indexOfProp_.contains(tile->second.prop)) {
            return std::nullopt;
        }
        TerrainSides sides = brush_.set_.tiles[brush_.indexOfProp_.value(tile->second.prop)].sides;
        if (tile->second.flipX) {
            const bool isDiamond = layer_.settings.grid->kind != TileGrid::Kind::Orthogonal &&
                                   layer_.settings.grid->kind != TileGrid::Kind::Oblique;
            // A square is mirrored about its top edge, and a diamond about its top corner.
            std::reverse(sides.begin() + (isDiamond ? 0 : 1), sides.end() - (isDiamond ? 1 : 0));
        }
        return sides;
    }

    Wish wishAt(QPoint point) const {
        if (painted_.contains(point)) {
            return {brush_.terrain_, paintedCost};
        }
        if (decided_.contains(point)) {
            return {decided_.value(point), decidedCost};
        }
        for (const QPoint middle : cellsTouching(point)) {
            if (const auto sides = oldSidesAt(middle)) {
                return {(*sides)[std::ranges::find(TerrainLattice::sides, point - middle) -
                                 TerrainLattice::sides.begin()]};
            }
        }
        return {};
    }

    int costOf(const TerrainSides& sides, const std::array<Wish, 8>& wishes) const {
        int cost = 0;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (isMatched(brush_.set_.match, side) && sides[side] != wishes[side].terrain) {
                // Where two answers are as near, the one with more of the painted terrain wins.
                cost += wishes[side].cost + 2 * brush_.distance(wishes[side].terrain, sides[side]) -
                        (sides[side] == brush_.terrain_ ? 1 : 0);
            }
        }
        return cost;
    }

    /// Returns null if an empty cell fits best.
    const TerrainSet::Entry* bestTile(Cell cell, const std::array<Wish, 8>& wishes,
                                      int& least) const {
        std::vector<const TerrainSet::Entry*> best;
        std::vector<double> weights;
        least = brush_.hasOpenSides_ || brush_.terrain_.isEmpty() ? costOf({}, wishes)
                                                                  : std::numeric_limits<int>::max();
        for (const TerrainSet::Entry& tile : brush_.set_.tiles) {
            const int cost = costOf(tile.sides, wishes);
            if (cost < least) {
                least = cost;
                best.clear();
                weights.clear();
            }
            if (cost == least) {
                best.push_back(&tile);
                weights.push_back(tile.weight);
            }
        }
        return best.empty() ? nullptr : best[pickWeighted(weights, chanceAt(seed_, cell))];
    }

    void choose(QPoint middle) {
        std::array<Wish, 8> wishes;
        for (std::size_t side = 0; side < wishes.size(); ++side) {
            wishes[side] = isMatched(brush_.set_.match, side)
                               ? wishAt(middle + TerrainLattice::sides[side])
                               : Wish();
        }
        const Cell cell = brush_.lattice_.cellAt(middle);
        int cost = 0;
        const TerrainSet::Entry* tile = bestTile(cell, wishes, cost);
        const std::optional<TerrainSides> old = oldSidesAt(middle);
        // A tile that fits stays, and so does one of another set unless it is painted over.
        const bool stays = old ? costOf(*old, wishes) <= cost : tile == nullptr;
        const TerrainSides sides = stays && old      ? *old
                                   : tile != nullptr ? tile->sides
                                                     : TerrainSides();
        if (stays) {
            cells_.erase(cell);
        } else {
            cells_[cell] = tile != nullptr ? std::optional(Tile{tile->prop}) : std::nullopt;
        }
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (isMatched(brush_.set_.match, side)) {
                decide(middle, middle + TerrainLattice::sides[side], sides[side], wishes[side]);
            }
        }
    }

    void decide(QPoint middle, QPoint point, const QString& terrain, const Wish& wish) {
        decided_[point] = terrain;
        if (!spreads_ || terrain == wish.terrain || painted_.contains(point) ||
            (brush_.terrain_.isEmpty() && !brush_.hasOpenSides_)) {
            return;
        }
        for (const QPoint other : cellsTouching(point)) {
            if (other != middle &&
                (brush_.hasOpenSides_ || visits_.contains(other) || oldSidesAt(other))) {
                enqueue(other, spread_.value(middle) + 1);
            }
        }
    }

    const TerrainBrush& brush_;
    const Layer& layer_;
    QSet<QPoint> painted_;
    std::size_t seed_;
    bool spreads_;
    /// How many cells each cell is from the painted ones.
    QHash<QPoint, int> spread_;
    QHash<QPoint, QString> decided_;
    std::deque<QPoint> due_;
    QSet<QPoint> waiting_;
    QHash<QPoint, int> visits_;
    std::map<Cell, std::optional<Tile>> cells_;
};

TerrainBrush::TerrainBrush(TerrainSet set, QString terrain, const TileGrid& grid)
    : set_(std::move(set)), terrain_(std::move(terrain)), lattice_(grid) {
    for (std::size_t index = 0; index < set_.tiles.size(); ++index) {
        indexOfProp_.insert(set_.tiles[index].prop, index);
    }
    measureTransitions();
}

/// Two terrains are one transition apart if a tile shows both. The rest is a breadth-first search
/// from each.
void TerrainBrush::measureTransitions() {
    QHash<QString, QSet<QString>> neighbours;
    for (const TerrainSet::Entry& tile : set_.tiles) {
        QSet<QString> shown;
        for (std::size_t side = 0; side < tile.sides.size(); ++side) {
            if (isMatched(set_.match, side)) {
                shown.insert(tile.sides[side]);
            }
        }
        for (const QString& terrain : std::as_const(shown)) {
            neighbours[terrain] += shown;
        }
    }
    hasOpenSides_ = neighbours.contains({});
    for (const QString& start : neighbours.keys()) {
        QStringList reached{start};
        distances_[{start, start}] = 0;
        for (qsizetype next = 0; next < reached.size(); ++next) {
            const QString from = reached[next];
            for (const QString& to : neighbours.value(from)) {
                if (!distances_.contains({start, to})) {
                    distances_.insert({start, to}, distance(start, from) + 1);
                    reached << to;
                }
            }
        }
    }
}

int TerrainBrush::distance(const QString& first, const QString& second) const {
    return std::min(distances_.value({first, second}, unconnected), unconnected);
}

QList<QPoint> TerrainBrush::pointsAt(QPointF point) const {
    const QPoint middle = TerrainLattice::middleAt(point);
    if (set_.match != TerrainMatch::Both) {
        return {middle + TerrainLattice::sides[TerrainLattice::sideAt(point, set_.match)]};
    }
    QList<QPoint> points;
    for (const QPoint side : TerrainLattice::sides) {
        points << middle + side;
    }
    return points;
}

QPolygonF TerrainBrush::outlineAt(QPointF pixel) const {
    const QPointF point = lattice_.fromScreen(pixel);
    const QPoint centre = set_.match == TerrainMatch::Both ? TerrainLattice::middleAt(point)
                                                           : pointsAt(point).front();
    QPolygonF outline;
    for (std::size_t side = set_.match == TerrainMatch::Edges ? 0 : 1;
         side < TerrainLattice::sides.size(); side += 2) {
        outline << lattice_.toScreen(centre + TerrainLattice::sides[side]);
    }
    return outline;
}

Edits TerrainBrush::paint(const Document& document, int layer, QPointF from, QPointF to,
                          std::size_t seed) const {
    const QPointF start = lattice_.fromScreen(from);
    const QPointF way = lattice_.fromScreen(to) - start;
    const int steps = qCeil(std::min(2 * way.manhattanLength(), double{maxStrokeSteps})) + 1;
    QSet<QPoint> painted;
    for (int step = 0; step <= steps; ++step) {
        const QPointF along = start + way * step / steps;
        // Two points that only touch diagonally would leave a gap in a path.
        const QPointF between(along.x(), along.y() - (step > 0 ? way.y() / steps : 0));
        for (const QPoint point : set_.match == TerrainMatch::Edges
                                      ? pointsAt(along)
                                      : pointsAt(along) + pointsAt(between)) {
            painted.insert(point);
        }
    }
    return solve(document, layer, std::move(painted), seed);
}

Edits TerrainBrush::fill(const Document& document, int layer, const QRectF& area,
                         std::size_t seed) const {
    QPolygonF corners(area);
    for (QPointF& corner : corners) {
        corner = lattice_.fromScreen(corner);
    }
    const QRect bounds = corners.boundingRect().toAlignedRect();
    QSet<QPoint> painted;
    for (int y = 0; y <= std::min(bounds.height(), maxFilledSide); ++y) {
        for (int x = 0; x <= std::min(bounds.width(), maxFilledSide); ++x) {
            const QPoint point = bounds.topLeft() + QPoint(x, y);
            const int oddCount = (point.x() & 1) + (point.y() & 1);
            // The middle of an edge has one odd number, and a corner has two.
            if (oddCount > 0 && isMatched(set_.match, oddCount - 1) &&
                area.contains(lattice_.toScreen(point))) {
                painted.insert(point);
            }
        }
    }
    return solve(document, layer, std::move(painted), seed);
}

Edits TerrainBrush::solve(const Document& document, int layer, QSet<QPoint> painted,
                          std::size_t seed) const {
    auto cells = Stroke(*this, document.layer(layer), painted, seed, true).solve();
    // A set that lacks edge tiles would flood the level, so it gets a hard edge.
    if (!cells) {
        cells = Stroke(*this, document.layer(layer), std::move(painted), seed, false).solve();
    }
    return withoutPinsOfErasedTiles(document, {edit::ChangeTiles{layer, std::move(cells).value()}});
}

} // namespace upstage
