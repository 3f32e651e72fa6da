#include "overlap_graph.hpp"

#include <sortcore/compare.hpp>

#include <cassert>

// This file compares two nodes of an OverlapGraph. overlap_graph.cpp keeps the nodes up to date.
namespace sortcore::detail {

Verdict OverlapGraph::verdict(std::uint32_t first, std::uint32_t second) {
    assert(first != second && inUse(first) && inUse(second));
    if (mayBePinned(first)) {
        if (const auto pinned = pins_.verdict(nodes_[first].object, nodes_[second].object)) {
            return *pinned;
        }
    }
    if (nodes_[first].kind != NodeKind::Scenery || nodes_[second].kind != NodeKind::Scenery) {
        if (const auto byRoles = verdictByRoles(first, second)) {
            return *byRoles;
        }
    }
    const auto shapes = compareSolids(nodes_[first].solid, nodes_[second].solid, kernels_);
    return shapes ? *shapes : pointVerdict(first, second);
}

std::optional<Verdict> OverlapGraph::verdictByRoles(std::uint32_t first,
                                                    std::uint32_t second) const {
    const Node& a = nodes_[first];
    const Node& b = nodes_[second];
    if (a.kind < b.kind) {
        std::optional<Verdict> swapped = verdictByRoles(second, first);
        if (swapped) {
            swapped->firstInFront = !swapped->firstInFront;
        }
        return swapped;
    }
    if (isInserted(b.kind)) {
        return a.kind == b.kind ? pointVerdict(first, second) : Verdict{false, Reason::Shadow};
    }
    if (a.kind == NodeKind::Shadow) {
        const Vec3 point = objects_.drawnPlacementOf(a.object).position;
        return Verdict{isShadowInFront(point, b.solid, b.kind), Reason::Shadow};
    }
    if (a.kind == NodeKind::Effect) {
        return Verdict{isPointInFront(referencePoint(first), b.solid, b.kind), Reason::Effect};
    }
    if (isCharacter(b.kind)) {
        return compareCharacters(first, second);
    }
    const std::optional<bool> side = sideOf(first, second);
    return side ? std::optional(Verdict{*side, Reason::Side}) : std::nullopt;
}

/// If only one of the two lies, it must be the first.
std::optional<Verdict> OverlapGraph::compareCharacters(std::uint32_t first,
                                                       std::uint32_t second) const {
    const Node& a = nodes_[first];
    const Node& b = nodes_[second];
    const std::optional<Verdict> boxes = compareBoxes(a.solid.box(), b.solid.box());
    const Verdict byFeet{feetInFront(first, second), Reason::Feet};
    if (a.kind == NodeKind::Standing) {
        const bool nearer = boxes && *boxes == Verdict{byFeet.firstInFront, Reason::Nearer};
        return nearer ? boxes : byFeet;
    }
    if (boxes) {
        return boxes;
    }
    const bool liesUnder = b.kind == NodeKind::Standing && a.solid.bottom <= b.solid.bottom;
    return liesUnder ? Verdict{false, Reason::Fallen} : byFeet;
}

std::optional<bool> OverlapGraph::sideOf(std::uint32_t character, std::uint32_t scenery) const {
    const std::uint64_t key = NodeSide{character, scenery}.key();
    const auto found = std::ranges::lower_bound(sides_, key, {}, &NodeSide::key);
    return found != sides_.end() && found->key() == key ? std::optional(found->inFront)
                                                        : std::nullopt;
}

Verdict OverlapGraph::pointVerdict(std::uint32_t first, std::uint32_t second) const {
    const Rank a = pointRank(first);
    const Rank b = pointRank(second);
    return {a == b ? second < first : b < a,
            a.key == b.key ? Reason::ListedOrder : Reason::PointOrder};
}

void OverlapGraph::findArt(const Node& node, Silhouette& art) {
    if (node.alone) {
        const MaskData& mask = objects_[node.object].look->parts[node.part].mask.data();
        art.assign(1, {&mask, node.bounds, node.solid.flipX});
    } else {
        objects_.findSilhouette(node.object, node.part, art);
    }
}

std::int64_t OverlapGraph::sharedPixels(std::uint32_t first, std::uint32_t second) {
    findArt(nodes_[first], firstArt_);
    findArt(nodes_[second], secondArt_);
    return countShared(firstArt_, secondArt_,
                       nodes_[first].bounds.intersected(nodes_[second].bounds));
}

bool OverlapGraph::shareAPixel(std::uint32_t first, std::uint32_t second) {
    findArt(nodes_[first], firstArt_);
    findArt(nodes_[second], secondArt_);
    return shareAnyPixel(firstArt_, secondArt_,
                         nodes_[first].bounds.intersected(nodes_[second].bounds));
}

std::int64_t OverlapGraph::cost(std::uint32_t behind, std::uint32_t front, Reason reason) {
    const std::int64_t shared = sharedPixels(behind, front);
    // Either order of two characters in each other looks right, so their edge gives way first.
    if (reason == Reason::Feet) {
        return std::min<std::int64_t>(shared, 1);
    }
    // The one behind can be nearer on some pixels only if there was a vote, won or tied.
    const bool disputed =
        reason == Reason::Vote || reason == Reason::PointOrder || reason == Reason::ListedOrder;
    if (shared == 0 || !disputed) {
        return shared;
    }
    const std::int64_t wrongAlready = countSharedNearer(
        firstArt_, secondArt_, nodes_[behind].bounds.intersected(nodes_[front].bounds),
        nodes_[behind].solid, nodes_[front].solid, kernels_);
    return std::max<std::int64_t>(shared - 2 * wrongAlready, 1);
}

} // namespace sortcore::detail
