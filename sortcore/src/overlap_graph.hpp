#pragma once

#include "pair_rule.hpp"
#include "pin_graph.hpp"
#include "spatial_grid.hpp"

namespace sortcore::detail {

/// One place in the draw order: a leading part of an unheld object, with all that follows it.
struct alignas(64) Node {
    Rect bounds;
    Solid solid;
    /// `none` while the slot is free.
    std::uint32_t object = none;
    /// The same object's next node, or the next free slot.
    std::uint32_t next = none;
    /// While the whole scene is sorted, the node's place in point order.
    std::uint32_t sweepPlace = 0;
    std::uint8_t part = 0;
    /// No other sprite shares this place.
    bool alone = true;
};

/// The nodes of a scene and the edges between them. Edges are not stored: the grid and the pair
/// rule give them again faster than a store of them could be kept up to date.
class OverlapGraph {
public:
    OverlapGraph(ObjectStore& objects, PinGraph& pins, const Kernels& kernels)
        : objects_(objects), pins_(pins), kernels_(kernels), grid_(kernels) {}

    void reserve(std::size_t nodes);

    /// Brings the nodes of the changed objects up to date, and lists in `touched` each node that
    /// changed or is gone. Without `keepGrid`, the caller must fill the grid anew.
    void update(bool keepGrid, std::vector<std::uint32_t>& touched);

    Node& operator[](std::uint32_t node) { return nodes_[node]; }
    const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
    std::uint32_t slotCount() const { return static_cast<std::uint32_t>(nodes_.size()); }
    bool inUse(std::uint32_t node) const { return nodes_[node].object != none; }
    std::uint32_t nodeOf(Sprite sprite) const;
    Sprite leaderOf(std::uint32_t node) const {
        return {objects_.handleOf(nodes_[node].object), nodes_[node].part};
    }
    SpatialGrid& grid() { return grid_; }

    /// Replaces `found` with the nodes whose bounds overlap `area`, but for `except`.
    void overlapping(const Rect& area, IdList& found, std::uint32_t except = none) const;
    void neighbours(std::uint32_t node, IdList& found) const {
        overlapping(nodes_[node].bounds, found, node);
    }

    Rank pointRank(std::uint32_t node) const;
    /// The whole pair rule.
    Verdict verdict(std::uint32_t first, std::uint32_t second);
    /// Step 6 alone.
    Verdict pointVerdict(std::uint32_t first, std::uint32_t second) const;

    /// The commonest verdict, quick to test: `first` is wholly nearer and no pin says otherwise.
    bool plainlyInFront(std::uint32_t first, std::uint32_t second) const {
        const Solid& a = nodes_[first].solid;
        const Solid& b = nodes_[second].solid;
        return std::max(a.farZ, a.nearZ + 1) <= b.nearZ && !mayBePinned(first);
    }

    bool inFront(std::uint32_t first, std::uint32_t second) {
        const bool plainly = plainlyInFront(first, second);
        return plainly != plainlyInFront(second, first) ? plainly
                                                        : verdict(first, second).firstInFront;
    }

    bool mayBePinned(std::uint32_t node) const { return pins_.involves(nodes_[node].object); }

    /// The pixels that the art of both covers.
    std::int64_t sharedPixels(std::uint32_t first, std::uint32_t second);
    /// The pixels that drawing the two the other way round would get wrong, less those that it
    /// would put right. It is at least 1 where they share any.
    std::int64_t cost(std::uint32_t behind, std::uint32_t front, Reason reason);

    /// Checks the nodes against the objects, and the grid against the nodes.
    void validate();

private:
    void updateObject(std::uint32_t object, bool keepGrid, std::vector<std::uint32_t>& touched);
    std::uint32_t allocate();
    void validateNode(const Node& node);

    ObjectStore& objects_;
    PinGraph& pins_;
    Kernels kernels_;
    SpatialGrid grid_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> firstNodeOf_;
    std::uint32_t firstFree_ = none;
    Silhouette firstArt_;
    Silhouette secondArt_;
};

} // namespace sortcore::detail
