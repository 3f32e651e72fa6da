#include "authoring/fitting/proposal.hpp"

#include "authoring/fitting/footprints.hpp"
#include "authoring/fitting/shading.hpp"
#include "authoring/fitting/view_rules.hpp"
#include "model/shape_edits.hpp"

#include <algorithm>
#include <cmath>

namespace upstage {
namespace fitting {
namespace {

using Kind = ShapeSpec::Kind;

ShapeSpec flatRectangle(Outline outline) {
    return {.min = {outline.front().x, 0, bottomOf(outline)},
            .size = {widthOf(outline), 0, topOf(outline) - bottomOf(outline)}};
}

ShapeSpec flattened(const Prism& prism, Outline outline) {
    ShapeSpec shape = flatRectangle(outline);
    shape.kind = prism.kind;
    shape.skew = prism.skew;
    return shape;
}

/// Whether a prism with no height is a piece of ground in this view, and not a ball or a gem.
bool liesOnGround(const Prism& prism, const FitHints& hints) {
    if (prism.kind == Kind::Cylinder) {
        // A small ellipse is more likely a stone than a rug.
        return prism.depth < 0.75 * prism.width && prism.width >= 20;
    }
    return hints.view == (prism.kind == Kind::IsometricBox ? View::Isometric : View::Oblique);
}

/// A thick floor tile has its origin on its top face, which is then the ground.
ShapeSpec sunkIfFloor(const Prism& prism) {
    const double middle = prism.nearZ + prism.depth / 2;
    const bool isFloor =
        prism.kind == Kind::IsometricBox && prism.height < prism.depth / 2 &&
        std::abs(middle + prism.height) < std::min(std::abs(middle), prism.height / 2);
    const ShapeSpec shape = prism.shape();
    return isFloor ? withBase(shape, -shape.size.y) : shape;
}

std::optional<Proposal> fitPlainPrism(const SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    // Large art is painted with a freer hand.
    const double tolerance = std::max(0.9, widthOf(outline) / 70.0);
    const auto prism = closestPrism(outline, hints.view, FitEdges::Both, tolerance);
    if (!prism || 10 * std::ssize(outline) < 9 * widthOf(outline)) {
        return std::nullopt;
    }
    // Stepped edges give a floor tile a pixel or two of height.
    const double lowest = prism->kind == Kind::Cylinder ? 1.6 : 2.3;
    if (prism->height < std::max(lowest, prism->width / 30.0) && liesOnGround(*prism, hints)) {
        return Proposal{flattened(*prism, outline), 85};
    }
    if (prism->height >= 1.6 &&
        (prism->error < 0.9 || prism->kind != Kind::ObliqueBox || hints.view == View::Oblique)) {
        return Proposal{sunkIfFloor(loweredToMainSurface(*prism, art)),
                        98 - qRound(12 * prism->error / tolerance)};
    }
    return std::nullopt;
}

/// Footprints, pebbles and fallen leaves are specks, each much smaller than the whole.
bool isScattered(const SolidArt& art) {
    const Outline outline = art.outline();
    const int tall = topOf(outline) - bottomOf(outline);
    int longest = 0;
    for (const OutlineColumn& column : outline) {
        for (int z = column.low, run = 0; z < column.high; ++z) {
            run = art.colourAt(column.x, z) == 0 ? 0 : run + 1;
            longest = std::max(longest, run);
        }
    }
    return 3 * longest < tall && 3 * art.area() < widthOf(outline) * tall &&
           std::ranges::adjacent_find(outline, [&](const auto& a, const auto& b) {
               return std::abs(a.high - b.high) > tall / 4;
           }) != outline.end();
}

Proposal propose(const SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    const int width = widthOf(outline);
    const int tall = topOf(outline) - bottomOf(outline);
    if (width < 4 || width > maxFootprintSide || tall > maxFootprintSide) {
        const int depth = std::max(1, std::min(width, tall) / 3);
        return {{.min = {outline.front().x, 0, bottomOf(outline)},
                 .size = {width, tall - depth, depth}},
                30};
    }
    if (const auto prism = fitPlainPrism(art, hints)) {
        return *prism;
    }
    const bool mayBeFlat = hints.leastHeight == 0 && 4 * tall <= 5 * width;
    if (mayBeFlat && (art.isTranslucent() || isScattered(art))) {
        return {flatRectangle(outline), 40};
    }
    if (mayBeFlat && 5 * tall <= 4 * width && isFlatPattern(art)) {
        return {flatRectangle(outline), 55};
    }
    return hints.view == View::Isometric ? fitIsometric(art, hints)
           : hints.view == View::Oblique ? fitOblique(art, hints)
                                         : fitHeadOn(art, hints);
}

} // namespace

double groundSlope(const FitHints& hints) {
    return hints.cell ? std::clamp(1.0 * hints.cell->height() / hints.cell->width(), 0.25, 1.0)
                      : 0.5;
}

double symmetryOf(Outline outline) {
    double shared = 0;
    double all = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const OutlineColumn& a = outline[index];
        const OutlineColumn& b = outline[outline.size() - 1 - index];
        shared += std::max(0, std::min(a.high, b.high) - std::max(a.low, b.low));
        all += a.length();
    }
    return shared / all;
}

ShapeSpec cylinderUnder(Outline columns, double depth, int top) {
    const int bottom = bottomOf(columns);
    // A cylinder of a few pixels would lose its outer columns.
    const Prism prism{.kind = widthOf(columns) > 8 ? Kind::Cylinder : Kind::Box,
                      .left = columns.front().x,
                      .width = widthOf(columns),
                      .nearZ = static_cast<double>(bottom),
                      .depth = depth,
                      .height = top - bottom - depth};
    return prism.shape();
}

} // namespace fitting

std::optional<Proposal> proposeShape(const QImage& art, QPoint topLeft, const FitHints& hints) {
    const fitting::SolidArt solid(art, topLeft);
    if (solid.outline().empty()) {
        return std::nullopt;
    }
    Proposal proposal = fitting::propose(solid, hints);
    proposal.shape = canonicalShape(proposal.shape);
    for (ProposedPart& part : proposal.parts) {
        part.shape = canonicalShape(part.shape);
    }
    return proposal;
}

} // namespace upstage
