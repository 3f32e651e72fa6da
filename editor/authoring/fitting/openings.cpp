// Doorways, arches and roofs on posts: places where the lower outline leaves the ground.
#include "authoring/fitting/footprints.hpp"
#include "authoring/fitting/view_rules.hpp"
#include "model/shape_edits.hpp"

#include <algorithm>
#include <cmath>

namespace upstage::fitting {
namespace {

/// No character is small enough for a lower or narrower opening.
constexpr int lowestOpening = 12;
constexpr int narrowestOpening = 6;

double clearanceOf(const OutlineColumn& column, const Prism& box) {
    return column.low - box.nearEdgeAt(column.x);
}

/// Divides an outline where columns are missing.
std::vector<Outline> unbrokenPieces(Outline outline) {
    std::vector<Outline> pieces;
    std::size_t start = 0;
    for (std::size_t end = 1; end <= outline.size(); ++end) {
        if (end == outline.size() || outline[end].x > outline[end - 1].x + 1) {
            pieces.push_back(outline.subspan(start, end - start));
            start = end;
        }
    }
    return pieces;
}

/// Returns the height of the underside of a roof or a lintel, if there is room to walk under it.
std::optional<int> roofClearance(Outline outline, const Prism& box) {
    std::vector<double> clearances;
    for (const OutlineColumn& column : outline) {
        clearances.push_back(clearanceOf(column, box));
    }
    std::ranges::sort(clearances, std::greater());
    const std::size_t opening = std::max<std::size_t>(narrowestOpening, outline.size() / 6);
    if (opening >= clearances.size()) {
        return std::nullopt;
    }
    const double clearance = clearances[opening - 1];
    return clearance >= std::max<double>(lowestOpening, 0.5 * box.height) && clearance < box.height
               ? std::optional(static_cast<int>(clearance))
               : std::nullopt;
}

/// Returns the roof and what holds it up, or nothing if it does not rest on at least two supports.
std::vector<ProposedPart> roofAndSupports(const SolidArt& art, const Prism& box, int clearance) {
    // An arch curves down to its supports, so they are found well below its crown.
    const auto limit = [&](int x) { return qRound(box.nearEdgeAt(x)) + 2 * clearance / 3; };
    const std::vector<OutlineColumn> low = art.outlineBelow(limit);
    const std::vector<Outline> supports = unbrokenPieces(low);
    // Posts and panels go straight up. The stones of a heap do not.
    const auto isUpright = [&](const OutlineColumn& column) {
        const auto& whole =
            *std::ranges::lower_bound(art.outline(), column.x, {}, &OutlineColumn::x);
        for (int z = column.low; z < std::min(column.low + clearance, whole.high); ++z) {
            if (art.colourAt(column.x, z) == 0) {
                return false;
            }
        }
        return true;
    };
    if (supports.size() < 2 || supports.size() > 6 || 4 * box.height < box.width ||
        3 * std::ranges::count_if(low, isUpright) < 2 * std::ssize(low)) {
        return {};
    }
    ShapeSpec roof = box.shape();
    roof.min.y = clearance;
    roof.size.y = std::max(roof.size.y - clearance, 1);
    std::vector<ProposedPart> parts{{QStringLiteral("roof"), {}, roof}};
    for (const Outline support : supports) {
        const int left = support.front().x;
        const int right = support.back().x + 1;
        const auto underside = [&](int x) {
            return QPoint(x, -qRound(box.nearEdgeAt(x)) - clearance);
        };
        const int ground = -bottomOf(art.outline());
        QPolygon cut{{left, ground}, underside(left)};
        if (const int corner = box.left + box.skew;
            box.kind == ShapeSpec::Kind::IsometricBox && left < corner && corner < right) {
            cut << underside(corner);
        }
        cut << underside(right) << QPoint(right, ground);
        const double thickness =
            std::clamp(widthOf(support) / 2.0, 2.0, std::max(box.depth / 4, 2.0));
        const ShapeSpec shape = polygonBetween(
            support, [](const OutlineColumn& column) { return column.low; },
            [&](const OutlineColumn& column) {
                return box.kind == ShapeSpec::Kind::Box ? box.farEdgeAt(column.x)
                                                        : column.low + thickness;
            },
            clearance);
        parts.push_back({QStringLiteral("support%1").arg(parts.size()), cut, shape});
    }
    return parts;
}

/// A building stands on most of its near edge, so where it does not, there is a recess. Furniture
/// stands on little of it, and its legs leave no room.
bool hasRecess(Outline outline, const Prism& box) {
    const auto raised = std::ranges::count_if(
        outline, [&](const OutlineColumn& column) { return clearanceOf(column, box) >= 4; });
    return raised >= 2 * narrowestOpening && 5 * raised <= 3 * std::ssize(outline);
}

} // namespace

Proposal solidWithOpenings(const SolidArt& art, const Prism& box, int confidence) {
    const Outline outline = art.outline();
    Proposal proposal{box.shape(), confidence};
    if (const auto clearance = roofClearance(outline, box)) {
        proposal.parts = roofAndSupports(art, box, *clearance);
    }
    if (!proposal.parts.empty()) {
        proposal.confidence = std::min(confidence, 45);
    } else if (hasRecess(outline, box) && box.width <= maxFootprintSide) {
        const auto nearEdge = [&](const OutlineColumn& column) {
            const double edge = box.nearEdgeAt(column.x);
            return clearanceOf(column, box) < 4
                       ? edge
                       : std::max(edge, std::min<double>(column.low, box.farEdgeAt(column.x) - 2));
        };
        proposal.shape = polygonBetween(
            outline, nearEdge, [&](const OutlineColumn& column) { return box.farEdgeAt(column.x); },
            qRound(box.height));
    }
    return proposal;
}

} // namespace upstage::fitting
