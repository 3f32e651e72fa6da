#include "authoring/fitting/footprints.hpp"

#include "authoring/fitting/shading.hpp"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace upstage::fitting {
namespace {

using Kind = ShapeSpec::Kind;

/// A thinner footprint would have gaps between its columns.
constexpr int thinnestWall = 2;

/// The Ramer-Douglas-Peucker algorithm. It appends the corners of `line` but for the last.
void simplify(std::span<const QPointF> line, double tolerance, QPolygon& corners) {
    const QLineF normal = QLineF(line.front(), line.back()).normalVector().unitVector();
    const auto distance = [&](QPointF point) {
        return std::abs(QPointF::dotProduct(point - line.front(), {normal.dx(), normal.dy()}));
    };
    const auto farthest = std::ranges::max_element(line, {}, distance);
    if (line.size() <= 2 || distance(*farthest) <= tolerance) {
        corners << line.front().toPoint();
        return;
    }
    const auto index = static_cast<std::size_t>(farthest - line.begin());
    simplify(line.first(index + 1), tolerance, corners);
    simplify(line.subspan(index), tolerance, corners);
}

/// Returns the corners of an edge from left to right.
QPolygon cornersOfEdge(Outline outline, const std::function<double(const OutlineColumn&)>& edge) {
    std::vector<QPointF> line;
    for (const OutlineColumn& column : outline) {
        line.emplace_back(column.x, edge(column));
    }
    line.emplace_back(outline.back().x + 1, edge(outline.back()));
    QPolygon corners;
    simplify(line, 0.9 + widthOf(outline) / 80.0, corners);
    return corners << line.back().toPoint();
}

/// Returns the box whose near edges are the lines that rise from `rightEdge` and fall from
/// `leftEdge` at the left of the outline.
Prism boxBetweenEdges(Outline outline, double slope, double leftEdge, double rightEdge) {
    const int width = widthOf(outline);
    const int skew =
        std::clamp(qRound((leftEdge - rightEdge) / (2 * slope)), 2, std::max(width - 2, 2));
    return {.kind = Kind::IsometricBox,
            .left = outline.front().x,
            .width = width,
            .skew = skew,
            .nearZ = std::min(leftEdge - slope * skew, rightEdge + slope * skew),
            .depth = slope * width};
}

} // namespace

Prism isometricBoxUnder(Outline outline, double slope) {
    double leftEdge = std::numeric_limits<double>::max();
    double rightEdge = leftEdge;
    for (const OutlineColumn& column : outline) {
        const double rise = slope * (column.x - outline.front().x + 0.5);
        leftEdge = std::min(leftEdge, column.low + rise);
        rightEdge = std::min(rightEdge, column.low - rise);
    }
    return boxBetweenEdges(outline, slope, leftEdge, rightEdge);
}

Prism isometricBoxOver(Outline outline, double slope) {
    std::vector<OutlineColumn> turned;
    for (const OutlineColumn& column : outline) {
        turned.push_back({-column.x, -column.high, -column.low});
    }
    std::ranges::reverse(turned);
    Prism box = isometricBoxUnder(turned, slope);
    box.left = outline.front().x;
    box.nearZ = -box.nearZ - box.depth;
    return box;
}

std::optional<Prism> obliqueBoxUnder(Outline outline) {
    const int width = widthOf(outline);
    const int bottom = bottomOf(outline);
    const int top = topOf(outline);
    std::optional<Prism> best;
    // The side cuts two opposite corners off the art's rectangle, and leaves the other two.
    double mostCut = 0.01 * width * (top - bottom);
    for (const double slope : {1.0, 0.5, 2.0}) {
        const auto emptyCorner = [&](bool right, bool upper) {
            double run = width;
            for (const OutlineColumn& column : outline) {
                const int across =
                    right ? outline.back().x - column.x : column.x - outline.front().x;
                run = std::min(run,
                               across + (upper ? top - column.high : column.low - bottom) / slope);
            }
            return run;
        };
        for (const bool toRight : {true, false}) {
            const double run = std::min(emptyCorner(toRight, false), width - 3.0);
            const double kept = emptyCorner(!toRight, false);
            const double upper = emptyCorner(!toRight, true);
            const double cut = slope * (run * std::min(run, upper) - kept * kept);
            if (cut > 1.05 * mostCut && run >= 3 && run >= 1.5 * kept) {
                mostCut = cut;
                best = {Kind::ObliqueBox,
                        outline.front().x,
                        width,
                        qRound(toRight ? run : -run),
                        static_cast<double>(bottom),
                        slope * run};
            }
        }
    }
    return best;
}

double heightOver(Outline outline, const Prism& footprint, double quantile) {
    return quantileOver(outline, quantile, [&](const OutlineColumn& column) {
        return column.high - footprint.farEdgeAt(column.x);
    });
}

Prism loweredToMainSurface(Prism box, const SolidArt& art) {
    const std::vector<OutlineColumn> surface = findMainSurface(art);
    if (surface.empty()) {
        return box;
    }
    const double overNearEdge = quantileOver(surface, 0.5, [&](const OutlineColumn& column) {
        return column.low - box.nearEdgeAt(column.x);
    });
    // A lit wall does not have the outline of the footprint.
    const bool isLevel = std::abs(heightOver(surface, box, 0.5) - overNearEdge) < box.depth / 2;
    if (isLevel && overNearEdge >= 2 && overNearEdge < 0.75 * box.height) {
        box.height = overNearEdge;
    }
    return box;
}

ShapeSpec polygonBetween(Outline outline,
                         const std::function<double(const OutlineColumn&)>& nearEdge,
                         const std::function<double(const OutlineColumn&)>& farEdge, int height) {
    QPolygon corners = cornersOfEdge(outline, nearEdge);
    const QPolygon far = cornersOfEdge(outline, [&](const OutlineColumn& column) {
        return std::max(farEdge(column), nearEdge(column) + thinnestWall);
    });
    std::copy(far.rbegin(), far.rend(), std::back_inserter(corners));
    return {.kind = Kind::Polygon, .size = {0, std::max(height, 1), 0}, .points = corners};
}

ShapeSpec extrusionOf(Outline outline) {
    // Painted corners are rounded, so the outermost columns are too short.
    const std::size_t margin = outline.size() / 25;
    const Outline inner = outline.subspan(margin, outline.size() - 2 * margin);
    const int shortest = std::ranges::min(inner, {}, &OutlineColumn::length).length();
    const int height = std::max(shortest - thinnestWall - static_cast<int>(margin) / 2, 1);
    const auto steadied = [&](const OutlineColumn& column) -> const OutlineColumn& {
        return column.x < inner.front().x  ? inner.front()
               : column.x > inner.back().x ? inner.back()
                                           : column;
    };
    return polygonBetween(
        outline, [&](const OutlineColumn& column) { return steadied(column).low; },
        [&](const OutlineColumn& column) { return steadied(column).high - height; }, height);
}

ShapeSpec slopeOn(Outline outline, const Prism& box) {
    std::vector<double> overFarEdge(box.width, 0);
    for (const OutlineColumn& column : outline) {
        overFarEdge[column.x - box.left] = column.high - box.farEdgeAt(column.x);
    }
    const int nearZ = qRound(box.nearZ);
    const int depth = std::max(qRound(box.depth), 1);
    const double slope = box.depth / box.width;
    const int farCorner = box.width - box.skew;
    ShapeSpec map{.kind = Kind::Heightmap, .origin = {-box.left, nearZ + depth}};
    map.heights.size = {box.width, depth};
    for (int row = 0; row < depth; ++row) {
        const double z = nearZ + depth - row - 0.5;
        for (int x = 0; x < box.width; ++x) {
            // From here, the view's two ground lines lead to the two far edges.
            const double across = (row + 0.5) / slope;
            const auto heightAt = [&](double column) {
                return overFarEdge[std::clamp(static_cast<int>(column), 0, box.width - 1)];
            };
            const double height = std::min(heightAt((x + farCorner - across) / 2),
                                           heightAt((x + farCorner + across) / 2));
            const bool inside =
                z >= box.nearEdgeAt(box.left + x) && z <= box.farEdgeAt(box.left + x);
            map.heights.values << static_cast<quint16>(inside ? std::max(qRound(height), 1) : 0);
        }
    }
    return map;
}

} // namespace upstage::fitting
