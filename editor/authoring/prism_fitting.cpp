#include "authoring/prism_fitting.hpp"

#include "model/shape_edits.hpp"

#include <cmath>

// In each column, a solid with upright sides and a level top shows from the near edge of its
// footprint up to the far edge plus its height. For one kind and skew, both edges are the depth
// times a known curve, so least squares give depth, position and height.
namespace upstage {
namespace {

/// Sums for a straight line through points.
class LineSums {
public:
    void add(double x, double y) {
        count_ += 1;
        x_ += x;
        y_ += y;
        xx_ += x * x;
        xy_ += x * y;
        yy_ += y * y;
    }
    double spread() const { return xx_ - x_ * x_ / count_; }
    double covariance() const { return xy_ - x_ * y_ / count_; }
    double intercept(double slope) const { return (y_ - slope * x_) / count_; }
    double meanSquare(double slope) const {
        return (yy_ - y_ * y_ / count_ - 2 * slope * covariance() + slope * slope * spread()) /
               count_;
    }

private:
    double count_ = 0;
    double x_ = 0;
    double y_ = 0;
    double xx_ = 0;
    double xy_ = 0;
    double yy_ = 0;
};

/// The near edge at `x`, as a share of the depth. Turned half round, it is the far edge.
double nearEdgeShare(ShapeSpec::Kind kind, double skew, double width, double x) {
    switch (kind) {
    case ShapeSpec::Kind::IsometricBox:
        return std::abs(x - skew) / width;
    case ShapeSpec::Kind::ObliqueBox:
        return std::max(0.0, 1 - (skew > 0 ? width - x : x) / std::abs(skew));
    case ShapeSpec::Kind::Cylinder:
        return 0.5 - std::sqrt(x * (width - x)) / width;
    default:
        return 0;
    }
}

PrismFit fitPrism(OutlineSpan columns, ShapeSpec::Kind kind, int skew, FitEdges edges) {
    const double width = spanWidth(columns);
    LineSums lower;
    LineSums upper;
    for (const OutlineColumn& column : columns) {
        const double x = column.x - columns.front().x + 0.5;
        lower.add(nearEdgeShare(kind, skew, width, x), column.low);
        upper.add(1 - nearEdgeShare(kind, skew, width, width - x), column.high);
    }
    const double weight = edges == FitEdges::Both ? 1 : 0;
    const double spread = lower.spread() + weight * upper.spread();
    const double depth =
        spread > 1e-9 ? (lower.covariance() + weight * upper.covariance()) / spread : 0;
    const double square =
        (lower.meanSquare(depth) + weight * upper.meanSquare(depth)) / (1 + weight);
    return {kind,
            skew,
            lower.intercept(depth),
            depth,
            upper.intercept(depth) - lower.intercept(depth),
            std::sqrt(std::max(square, 0.0))};
}

} // namespace

int spanWidth(OutlineSpan columns) {
    return columns.back().x + 1 - columns.front().x;
}

std::optional<PrismFit> closestPrism(OutlineSpan columns, View view, FitEdges edges,
                                     double tolerance) {
    using enum ShapeSpec::Kind;
    const int width = spanWidth(columns);
    if (width > maxFootprintSide) {
        return std::nullopt;
    }
    std::optional<PrismFit> best;
    double least = std::min(tolerance, 0.7 * fitPrism(columns, Box, 0, edges).error);
    const auto consider = [&](ShapeSpec::Kind kind, int skew) {
        const PrismFit fit = fitPrism(columns, kind, skew, edges);
        if (fit.error < least && fit.depth >= 2.5 && fit.height > -2) {
            least = fit.error;
            best = fit;
        }
    };
    consider(Cylinder, 0);
    // One edge is weak evidence, so there only the view's own kind of box is tried.
    // A wall thinner than these limits allow would have gaps between its columns.
    for (int skew = 1; skew < width - 1; ++skew) {
        if (skew > 1 && (edges == FitEdges::Both || view == View::Isometric)) {
            consider(IsometricBox, skew);
        }
        if (skew < width - 2 && (edges == FitEdges::Both || view == View::Oblique)) {
            consider(ObliqueBox, skew);
            consider(ObliqueBox, -skew);
        }
    }
    return best;
}

} // namespace upstage
