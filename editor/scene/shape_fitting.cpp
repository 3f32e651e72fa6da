#include "scene/shape_fitting.hpp"

#include "model/shape_edits.hpp"

#include <QSet>

#include <cmath>
#include <span>

// In each column, a solid with upright sides and a level top shows from the near edge of its
// footprint up to the far edge plus its height. For one kind and skew, both edges are the depth
// times a known curve, so least squares give depth, position and height.
namespace upstage {
namespace {

/// Where the art of one column begins and ends, counted up the screen.
struct OutlineColumn {
    int x = 0;
    int low = 0;
    int high = 0;
};
using OutlineSpan = std::span<const OutlineColumn>;

struct PrismFit {
    ShapeSpec::Kind kind = ShapeSpec::Kind::Box;
    int skew = 0;
    double nearZ = 0;
    double depth = 0;
    double height = 0;
    /// The root mean square of the distance to the outline, in pixels.
    double error = 0;
};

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

enum class FitEdges : std::uint8_t { Both, Lower };

/// Translucent pixels, such as a shadow, count only if there are no others.
std::vector<OutlineColumn> traceOutline(const Cel& cel, int leastAlpha = 192) {
    std::vector<OutlineColumn> columns;
    for (int x = 0; x < cel.image.width(); ++x) {
        const auto clear = [&](int y) { return qAlpha(cel.image.pixel(x, y)) < leastAlpha; };
        int top = 0;
        int bottom = cel.image.height();
        while (top < bottom && clear(top)) {
            ++top;
        }
        while (top < bottom && clear(bottom - 1)) {
            --bottom;
        }
        if (top < bottom) {
            columns.push_back(
                {cel.bounds.x() + x, -cel.bounds.y() - bottom, -cel.bounds.y() - top});
        }
    }
    return columns.empty() && leastAlpha > 1 ? traceOutline(cel, 1) : columns;
}

int spanWidth(OutlineSpan columns) {
    return columns.back().x + 1 - columns.front().x;
}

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

/// The closest of the prisms that have a depth to speak of, if it is within `tolerance` and clearly
/// closer than a rectangle.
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

/// The columns in which the art stands on the ground: a tree's trunk, without its crown.
OutlineSpan standingColumns(OutlineSpan columns, View view, int bottom, int top) {
    const int reach = bottom + std::max(2, (top - bottom) / 6);
    std::size_t first = 0;
    std::size_t last = columns.size() - 1;
    while (columns[first].low > reach) {
        ++first;
    }
    while (columns[last].low > reach) {
        --last;
    }
    const auto slopesOn = [&](std::size_t from, std::size_t to) {
        return (view == View::Isometric || view == View::Oblique) &&
               std::abs(columns[to].low - columns[from].low) <= 2;
    };
    while (first > 0 && slopesOn(first, first - 1)) {
        --first;
    }
    while (last + 1 < columns.size() && slopesOn(last, last + 1)) {
        ++last;
    }
    return columns.subspan(first, last + 1 - first);
}

/// From `bottom` to `top` on the screen.
ShapeSpec prismOver(OutlineSpan columns, const PrismFit& fit, int bottom, int top) {
    const int depth = std::clamp(qRound(fit.depth), 1, std::max(top - bottom, 1));
    return {.kind = fit.kind,
            .min = {columns.front().x, 0, bottom},
            .size = {spanWidth(columns), top - bottom - depth, depth},
            .skew = fit.skew};
}

/// The smallest 2:1 isometric box round the columns, whatever legs or arches they have.
ShapeSpec isometricBoxRound(OutlineSpan columns, int top) {
    const int width = spanWidth(columns);
    double rightSide = top;
    double leftSide = top + width;
    for (const OutlineColumn& column : columns) {
        const double x = column.x - columns.front().x + 0.5;
        rightSide = std::min(rightSide, column.low - x / 2);
        leftSide = std::min(leftSide, column.low + x / 2);
    }
    const int skew = std::clamp(qRound(leftSide - rightSide), 2, width - 2);
    return prismOver(columns,
                     {.kind = ShapeSpec::Kind::IsometricBox, .skew = skew, .depth = width / 2.0},
                     qRound((leftSide + rightSide) / 2), top);
}

/// For art that is no plain solid.
ShapeSpec fitStandingColumns(OutlineSpan columns, View view, int bottom, int top) {
    const OutlineSpan standing = standingColumns(columns, view, bottom, top);
    const int width = spanWidth(standing);
    const int tall = top - bottom;
    const auto foot = closestPrism(standing, view, FitEdges::Lower, 0.9);
    if (foot && foot->depth < std::min(tall - 1, width)) {
        return prismOver(standing, *foot, bottom, top);
    }
    if (view == View::Isometric && width >= 4 && tall > width / 2) {
        return isometricBoxRound(2 * width > spanWidth(columns) ? columns : standing, top);
    }
    if (view == View::TopDown && width >= 6 && 3 * width <= 2 * spanWidth(columns)) {
        // A trunk. Any deeper, and the ground under the crown could not be walked on.
        return prismOver(standing,
                         {.kind = ShapeSpec::Kind::Cylinder, .depth = std::min(width, tall) / 2.0},
                         bottom, top);
    }
    const double depth =
        view == View::TopDown ? std::min(width * 0.75, tall / 2.0) : std::min(width, tall) / 3.0;
    return prismOver(standing, {.depth = depth}, bottom, top);
}

ShapeSpec fitOutline(OutlineSpan columns, View view) {
    const int bottom = std::ranges::min(columns, {}, &OutlineColumn::low).low;
    const int top = std::ranges::max(columns, {}, &OutlineColumn::high).high;
    if (auto whole = closestPrism(columns, view, FitEdges::Both, 0.9)) {
        // Stepped edges give a floor tile a pixel or two of height. In other views, an outline with
        // no height is a ball or a gem.
        const bool floorLike =
            (view == View::Isometric && whole->kind == ShapeSpec::Kind::IsometricBox) ||
            (view == View::Oblique && whole->kind == ShapeSpec::Kind::ObliqueBox);
        if (floorLike && whole->height < 2.3) {
            whole->depth = top - bottom;
            return prismOver(columns, *whole, bottom, top);
        }
        if (whole->height >= 1.6) {
            return prismOver(columns, *whole, qRound(whole->nearZ),
                             qRound(whole->nearZ + whole->depth + whole->height));
        }
    }
    return fitStandingColumns(columns, view, bottom, top);
}

} // namespace

std::optional<ShapeSpec> fitShape(const Cel& cel, View view, int base) {
    const std::vector<OutlineColumn> columns = traceOutline(cel);
    if (columns.empty()) {
        return std::nullopt;
    }
    return canonicalShape(withBase(fitOutline(columns, view), base));
}

bool fitPart(Prop& prop, std::size_t part, View view, ImageCache& images) {
    PropPart& fitted = prop.parts[part];
    const Prop alone{.parts = {{.art = fitted.art, .keep = fitted.keep, .omit = fitted.omit}}};
    const Appearance appearance = Appearance::of(alone, {}, images);
    const auto shape =
        fitShape(appearance.cels[0][0], view, fitted.shape ? fitted.shape->min.y : 0);
    if (!shape || !appearance.sound()) {
        return false;
    }
    fitted.shape = shape;
    fitted.reference = footOf(*shape);
    return true;
}

Edits fitShapes(const Document& document, ImageCache& images, const QStringList& references) {
    const QSet<QString> wanted(references.begin(), references.end());
    std::vector<PropSet> sets = document.level().propSets;
    for (PropSet& set : sets) {
        for (Prop& prop : set.props) {
            if (!wanted.contains(set.key + u'/' + prop.name)) {
                continue;
            }
            for (std::size_t part = 0; part < prop.parts.size(); ++part) {
                fitPart(prop, part, document.level().settings.view, images);
            }
        }
    }
    return {edit::ChangePropSets{std::move(sets)}};
}

} // namespace upstage
