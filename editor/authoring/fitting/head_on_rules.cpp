// Head-on, the outline says nothing about depth, so the inside of the art must.
#include "authoring/fitting/footprints.hpp"
#include "authoring/fitting/shading.hpp"
#include "authoring/fitting/view_rules.hpp"

#include <algorithm>
#include <cmath>

namespace upstage::fitting {
namespace {

/// Returns the columns from the first to the last that come close to the ground.
Outline lowColumns(Outline outline) {
    const int bottom = bottomOf(outline);
    const int reach = bottom + std::max(2, (topOf(outline) - bottom) / 6);
    const auto isLow = [&](const OutlineColumn& column) { return column.low <= reach; };
    return {std::ranges::find_if(outline, isLow),
            std::find_if(outline.rbegin(), outline.rend(), isLow).base()};
}

/// Returns the share of the columns that end within `slack` of the lowest or the highest.
double levelShare(Outline outline, int OutlineColumn::*edge, int slack) {
    const int level = edge == &OutlineColumn::low ? bottomOf(outline) : topOf(outline);
    const auto count = std::ranges::count_if(outline, [&](const OutlineColumn& column) {
        return std::abs(column.*edge - level) <= slack;
    });
    return static_cast<double>(count) / widthOf(outline);
}

/// Bushes, rocks and trees have neither a level top nor a level bottom.
bool isRounded(Outline outline) {
    const int slack = (topOf(outline) - bottomOf(outline)) / 16;
    const auto risesFromGround = [&](const OutlineColumn& column) {
        return column.low > bottomOf(outline) + slack + 1;
    };
    return levelShare(outline, &OutlineColumn::high, slack) < 0.6 &&
           levelShare(outline, &OutlineColumn::low, slack) < 0.7 &&
           risesFromGround(outline.front()) && risesFromGround(outline.back());
}

/// Stairs and ramps that rise sideways are a wedge: a level bottom under a top that only climbs.
std::optional<ShapeSpec> fitWedge(Outline outline) {
    const int rise = outline.back().high - outline.front().high;
    const int tall = topOf(outline) - bottomOf(outline);
    if (3 * std::abs(rise) < tall || std::abs(rise) < 4 ||
        levelShare(outline, &OutlineColumn::low, 1) < 0.9) {
        return std::nullopt;
    }
    int steps = 1;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const double even =
            outline.front().high + rise * (static_cast<double>(index) + 0.5) / widthOf(outline);
        const int climb = index == 0 ? 0 : outline[index].high - outline[index - 1].high;
        if (climb * rise < 0 || std::abs(outline[index].high - even) > std::abs(rise) / 3.0) {
            return std::nullopt;
        }
        steps += std::abs(climb) > 1 ? 1 : 0;
    }
    const bool stepped = steps > 2 && 3 * steps <= widthOf(outline);
    const int height =
        std::min(std::abs(rise) + (stepped ? std::abs(rise) / (steps - 1) : 1), tall - 1);
    return ShapeSpec{.kind = stepped ? ShapeSpec::Kind::Stairs : ShapeSpec::Kind::Ramp,
                     .min = {outline.front().x, 0, bottomOf(outline)},
                     .size = {widthOf(outline), height, tall - height},
                     .rises = rise > 0 ? ShapeSpec::Direction::Right : ShapeSpec::Direction::Left,
                     .steps = steps};
}

/// Returns the depth that the origin implies, if it was put in the middle of the footprint.
std::optional<double> depthFromPivot(Outline outline) {
    const int bottom = bottomOf(outline);
    const bool inLowerPart = bottom <= -2 && -5 * bottom <= 2 * (topOf(outline) - bottom);
    const bool inMiddle =
        4 * std::abs(outline.front().x + outline.back().x + 1) <= widthOf(outline);
    return inLowerPart && inMiddle ? std::optional(-2.0 * bottom) : std::nullopt;
}

/// Returns the box whose top is the art's main lit surface. A lit wall lies too low to be that.
std::optional<Prism> boxUnderMainSurface(const SolidArt& art, Prism box) {
    const std::vector<OutlineColumn> surface = findMainSurface(art);
    if (surface.empty()) {
        return std::nullopt;
    }
    const double tall = topOf(art.outline()) - box.nearZ;
    box.height = quantileOver(surface, 0.5, &OutlineColumn::low) - box.nearZ;
    box.depth = quantileOver(surface, 0.5, &OutlineColumn::high) - box.nearZ - box.height;
    return box.height >= 0.12 * tall && box.height + box.depth / 2 >= 0.4 * tall &&
                   box.depth >= 2 && box.depth <= 2.5 * box.width
               ? std::optional(box)
               : std::nullopt;
}

/// One can see through a fence, so it has no top to speak of.
bool isOpenwork(const SolidArt& art) {
    const Outline outline = art.outline();
    return 10 * art.area() < 6 * widthOf(outline) * (topOf(outline) - bottomOf(outline));
}

} // namespace

Proposal fitHeadOn(const SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    const int width = widthOf(outline);
    const int bottom = bottomOf(outline);
    const int top = topOf(outline);
    const int tall = top - bottom;
    const double deepest = std::max(1.0, std::min<double>(0.72 * tall, tall - hints.leastHeight));

    const Outline trunk = lowColumns(outline);
    if (3 * widthOf(trunk) <= 2 * width) {
        // Any deeper, and nobody could walk on the ground under the crown.
        return {cylinderUnder(trunk, std::min(widthOf(trunk) / 2.0, deepest), top), 65};
    }
    if (isRounded(outline)) {
        return {cylinderUnder(trunk, std::min(widthOf(trunk) / 2.0, tall / 2.5), top), 60};
    }
    if (const auto wedge = fitWedge(outline)) {
        return {*wedge, 65};
    }
    Prism box{.left = outline.front().x, .width = width, .nearZ = static_cast<double>(bottom)};
    if (const auto steps = isOpenwork(art) ? std::nullopt : countSteps(art)) {
        box.depth = box.height = tall / 2.0;
        ShapeSpec stairs = box.shape();
        stairs.kind = ShapeSpec::Kind::Stairs;
        stairs.steps = *steps;
        return {stairs, 35};
    }
    if (const auto solid = boxUnderMainSurface(art, box);
        solid && solid->height >= hints.leastHeight && !depthFromPivot(outline)) {
        return solidWithOpenings(art, *solid, 70);
    }
    const TopFace face = findTopFace(art, outline);
    const double usual = std::min(width, tall) / (isOpenwork(art) ? 8.0 : 3.0);
    const double widest = (isOpenwork(art) ? 0.5 : 2.5) * width;
    box.depth = depthFromPivot(outline).value_or(
        std::clamp<double>(face.rows, usual, std::max(usual, widest)));
    box.depth = std::clamp(box.depth, 1.0, deepest);
    box.height = tall - box.depth;
    return solidWithOpenings(art, box, 35 + qRound(45 * face.clarity));
}

Proposal fitOblique(const SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    std::optional<Prism> box = obliqueBoxUnder(outline);
    const Outline low = lowColumns(outline);
    const bool hasTrunk = 5 * widthOf(low) <= 2 * widthOf(outline) &&
                          low.front().x > outline.front().x + 2 &&
                          low.back().x < outline.back().x - 2 &&
                          (low.data() + low.size())->low > low.back().low + 3 &&
                          (low.data() - 1)->low > low.front().low + 3;
    if (!box || hasTrunk) {
        return fitHeadOn(art, hints);
    }
    box->depth = std::min(box->depth, 0.9 * (topOf(outline) - box->nearZ));
    box->height = std::max(heightOver(outline, *box, 0.5), 1.0);
    return solidWithOpenings(art, loweredToMainSurface(*box, art), 65);
}

} // namespace upstage::fitting
