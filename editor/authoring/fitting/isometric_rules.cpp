// In an isometric view, the lower outline shows the footprint, because both ground lines slant.
#include "authoring/fitting/footprints.hpp"
#include "authoring/fitting/view_rules.hpp"

#include <algorithm>
#include <cmath>

namespace upstage::fitting {
namespace {

using Kind = ShapeSpec::Kind;

/// Returns how far painted edges may stray from a straight line, in pixels.
double slackFor(Outline outline) {
    return 1.5 + widthOf(outline) / 30.0;
}

/// Leaves out the outermost columns, where painted corners are rounded.
Outline withoutEnds(Outline outline) {
    const std::size_t margin = outline.size() / 20;
    return outline.subspan(margin, outline.size() - 2 * margin);
}

/// Returns the columns from the first to the last that touch the ground, and those that their lower
/// edge runs on into. That is a tree's trunk without its crown, but the whole of a table.
Outline columnsOnGround(Outline outline, const Prism& box) {
    const auto touches = [&](const OutlineColumn& column) {
        return column.low - box.nearEdgeAt(column.x) <= slackFor(outline);
    };
    auto first = std::ranges::find_if(outline, touches);
    if (first == outline.end()) {
        return outline;
    }
    auto last = std::find_if(outline.rbegin(), outline.rend(), touches).base() - 1;
    while (first != outline.begin() && std::abs((first - 1)->low - first->low) <= 2) {
        --first;
    }
    while (last + 1 != outline.end() && std::abs((last + 1)->low - last->low) <= 2) {
        ++last;
    }
    return {first, last + 1};
}

/// Whether the art stands on its whole lower outline, and has upright ends, as a wall does.
bool standsOnLowerOutline(Outline outline) {
    const Outline inner = withoutEnds(outline);
    const bool unbroken = std::ranges::adjacent_find(inner, [&](const auto& a, const auto& b) {
                              return std::abs(a.low - b.low) > slackFor(outline) + 1;
                          }) == inner.end();
    const auto isUpright = [&](const OutlineColumn& end, const OutlineColumn& within) {
        return std::abs(end.low - within.low) <=
               0.75 * std::abs(end.x - within.x) + slackFor(outline);
    };
    const std::size_t step = inner.size() / 6;
    return unbroken && std::ssize(outline) == widthOf(outline) &&
           isUpright(inner.front(), inner[step]) &&
           isUpright(inner.back(), inner[inner.size() - 1 - step]);
}

/// Returns the mean distance between the lower outline and the near edges of the box.
double meanClearance(Outline outline, const Prism& box) {
    double sum = 0;
    for (const OutlineColumn& column : withoutEnds(outline)) {
        sum += column.low - box.nearEdgeAt(column.x);
    }
    return sum / static_cast<double>(withoutEnds(outline).size());
}

bool isThin(const Prism& box) {
    return 6 * std::min(box.skew, box.width - box.skew) < box.width;
}

/// A round thing is the same from both sides, and its lower outline curves where a box has a
/// corner.
bool looksRound(Outline outline, const Prism& box) {
    const int left = outline[outline.size() / 8].low;
    const int right = outline[outline.size() - 1 - outline.size() / 8].low;
    const int sag = std::min(left, right) - outline[outline.size() / 2].low;
    const double missingCorner = bottomOf(outline) - box.nearZ;
    return symmetryOf(outline) > 0.8 && sag > std::max(std::abs(left - right), box.width / 30) &&
           missingCorner > 0.035 * box.width + 0.5;
}

/// The base of a vase is narrower than its belly, and a character stops at the belly.
Proposal roundSolid(Outline outline, double slope) {
    const int bottom = bottomOf(outline);
    const int top = topOf(outline);
    const int reach = bottom + std::max(3, (top - bottom) / 4);
    const auto isLow = [&](const OutlineColumn& column) { return column.low <= reach; };
    const Outline base(std::ranges::find_if(outline, isLow),
                       std::find_if(outline.rbegin(), outline.rend(), isLow).base());
    return {cylinderUnder(base, slope * widthOf(base), top), 65};
}

/// A banner hangs from a straight rod, and only that shows the wall that it is on.
std::optional<Proposal> hangingPanel(Outline outline, double slope) {
    const Prism upper = isometricBoxOver(outline, slope);
    if (!isThin(upper)) {
        return std::nullopt;
    }
    Prism panel = upper;
    for (const OutlineColumn& column : outline) {
        panel.nearZ += std::min(0.0, column.low - panel.nearEdgeAt(column.x));
    }
    panel.height = upper.nearZ - panel.nearZ;
    return Proposal{panel.shape(), 45};
}

/// Walls, corners, half blocks and slopes. It returns nothing for what is a box with an uneven top.
std::optional<Proposal> fitStandingOutline(Outline outline, const Prism& box) {
    const Outline inner = withoutEnds(outline);
    const double slack = slackFor(outline);
    const bool onNearEdges = meanClearance(outline, box) <= slack;
    const double lowest = heightOver(inner, box, 0.1);
    if (onNearEdges && heightOver(inner, box, 0.9) - lowest <= 2 * slack) {
        return std::nullopt;
    }
    if (!onNearEdges || isThin(box)) {
        return Proposal{extrusionOf(outline), 70};
    }
    const auto [shortEnd, longEnd] = std::minmax({inner.front().length(), inner.back().length()});
    if (2 * shortEnd < longEnd && longEnd - shortEnd > box.width / 6) {
        return Proposal{slopeOn(outline, box), 60};
    }
    // An outer corner, or the near half of a block, has level ends and lacks the far corner.
    const bool lacksFarCorner =
        longEnd - shortEnd <= 2 * slack && lowest < shortEnd - box.depth / 3;
    return lacksFarCorner ? std::optional(Proposal{extrusionOf(outline), 70}) : std::nullopt;
}

} // namespace

Proposal fitIsometric(const SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    const double slope = groundSlope(hints);
    const int top = topOf(outline);
    Prism box = isometricBoxUnder(outline, slope);
    if (const Outline trunk = columnsOnGround(outline, box);
        2 * widthOf(trunk) <= box.width && top - bottomOf(outline) > box.width / 2) {
        return {cylinderUnder(trunk, slope * widthOf(trunk), top), 60};
    }
    const bool standsOnOutline = standsOnLowerOutline(outline);
    if (const auto panel =
            isThin(box) || standsOnOutline ? std::nullopt : hangingPanel(outline, slope)) {
        return *panel;
    }
    if (looksRound(outline, box)) {
        return roundSolid(outline, slope);
    }
    if (const auto wall = standsOnOutline ? fitStandingOutline(outline, box) : std::nullopt) {
        return *wall;
    }
    // A heap is lower than a box of its width would be deep.
    box.depth = std::min(box.depth, 0.85 * (top - box.nearZ));
    box.height = std::max({heightOver(outline, box, 0.5), heightOver(outline, box, 1) / 2, 1.0});
    return solidWithOpenings(art, loweredToMainSurface(box, art),
                             meanClearance(outline, box) < box.width / 10.0 ? 65 : 50);
}

} // namespace upstage::fitting
