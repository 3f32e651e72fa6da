#include "authoring/shape_fitting.hpp"

#include "authoring/prism_fitting.hpp"
#include "model/shape_edits.hpp"

#include <QSet>

#include <cmath>

namespace upstage {
namespace {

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
    if (!shape || !appearance.isIntact()) {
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
