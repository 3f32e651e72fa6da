#include "authoring/fitting/prism_fitting.hpp"

#include "model/shape_edits.hpp"

#include <cmath>

// In each column, a solid with upright sides and a level top shows from the near edge of its
// footprint up to the far edge plus its height. For one kind and skew, both edges are the depth
// times a known curve, so least squares give depth, position and height.
namespace upstage::fitting {
namespace {

/// The sums that a least-squares line through points needs.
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

/// Returns the near edge at `x`, as a share of the depth. Turned by 180 degrees, it is the far
/// edge.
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

} // namespace

double Prism::nearEdgeAt(int x) const {
    return nearZ + depth * nearEdgeShare(kind, skew, width, x - left + 0.5);
}

double Prism::farEdgeAt(int x) const {
    return nearZ + depth * (1 - nearEdgeShare(kind, skew, width, width - (x - left + 0.5)));
}

ShapeSpec Prism::shape() const {
    const int bottom = qRound(nearZ);
    const int tall = std::max(qRound(nearZ + depth + height) - bottom, 1);
    const int wholeDepth = std::clamp(qRound(depth), 1, tall);
    return {.kind = kind,
            .min = {left, 0, bottom},
            .size = {width, tall - wholeDepth, wholeDepth},
            .skew = skew};
}

Prism fitPrism(Outline outline, ShapeSpec::Kind kind, int skew, FitEdges edges) {
    const double width = widthOf(outline);
    LineSums lower;
    LineSums upper;
    for (const OutlineColumn& column : outline) {
        const double x = column.x - outline.front().x + 0.5;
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
            outline.front().x,
            widthOf(outline),
            skew,
            lower.intercept(depth),
            depth,
            upper.intercept(depth) - lower.intercept(depth),
            std::sqrt(std::max(square, 0.0))};
}

std::optional<Prism> closestPrism(Outline outline, View view, FitEdges edges, double tolerance) {
    using enum ShapeSpec::Kind;
    const int width = widthOf(outline);
    if (width > maxFootprintSide) {
        return std::nullopt;
    }
    std::optional<Prism> best;
    double least = std::min(tolerance, 0.7 * fitPrism(outline, Box, 0, edges).error);
    const auto consider = [&](ShapeSpec::Kind kind, int skew) {
        const Prism fit = fitPrism(outline, kind, skew, edges);
        // A thin wall fits both kinds of box, and then the view's own is easier to edit.
        const double error = fit.error * (kind == ObliqueBox && view == View::Isometric ? 1.3 : 1);
        if (error < least && fit.depth >= 2.5 && fit.height > -2) {
            least = error;
            best = fit;
        }
    };
    consider(Cylinder, 0);
    // One edge is weak evidence, so there only the view's own kind of box is tried.
    // A wall thinner than these limits allow would have gaps between its columns.
    // Wide art is tried in larger steps, so that the cost does not grow with the square of its
    // width.
    for (int skew = 1; skew < width - 1; skew += 1 + width / 512) {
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

} // namespace upstage::fitting
