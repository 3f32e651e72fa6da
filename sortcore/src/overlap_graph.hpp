#pragma once

#include "pair_rule.hpp"
#include "pin_graph.hpp"
#include "spatial_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// A node is one place in the draw order: a leading part of an unheld object, with all that follows
/// it.
struct alignas(64) Node {
    Rect bounds;
    Solid solid;
    /// The object is `none` while the slot is free.
    std::uint32_t object = none;
    /// The same object's next node, or the next free slot.
    std::uint32_t next = none;
    /// The node's place in point order. It is valid only during a full sort.
    std::uint32_t sweepPlace = 0;
    std::uint8_t part = 0;
    /// No other sprite shares this place.
    bool alone = true;
};

/// Holds the nodes of a scene and finds the edges between them. It stores no edges, because asking
/// the grid and the pair rule again is faster than keeping stored edges up to date. GraphView
/// presents it to Boost.Graph.
class OverlapGraph {
public:
    OverlapGraph(ObjectStore& objects, PinGraph& pins, const Kernels& kernels)
        : objects_(objects), pins_(pins), kernels_(kernels), grid_(kernels) {}

    void reserve(std::size_t nodes);

    /// Updates the nodes of the changed objects, and lists in `touched` each node that changed or
    /// was removed. If `keepGrid` is false, the caller must rebuild the grid.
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

    /// Replaces `found` with the nodes whose bounds overlap `area`. It leaves out `except`.
    void overlapping(const Rect& area, IdList& found, std::uint32_t except = none) const;
    void neighbours(std::uint32_t node, IdList& found) const {
        overlapping(nodes_[node].bounds, found, node);
    }

    Rank pointRank(std::uint32_t node) const;
    /// Applies the whole pair rule.
    Verdict verdict(std::uint32_t first, std::uint32_t second);
    /// Applies only the last steps of the pair rule: point order, then listed order.
    Verdict pointVerdict(std::uint32_t first, std::uint32_t second) const;

    /// Tests quickly for the most common verdict: `first` is wholly nearer, and no pin is involved.
    bool clearlyInFront(std::uint32_t first, std::uint32_t second) const {
        const Solid& a = nodes_[first].solid;
        const Solid& b = nodes_[second].solid;
        return std::max(a.farZ, a.nearZ + 1) <= b.nearZ && !mayBePinned(first);
    }

    bool inFront(std::uint32_t first, std::uint32_t second) {
        const bool clearly = clearlyInFront(first, second);
        return clearly != clearlyInFront(second, first) ? clearly
                                                        : verdict(first, second).firstInFront;
    }

    bool mayBePinned(std::uint32_t node) const { return pins_.involves(nodes_[node].object); }

    /// Counts the pixels that the art of both covers.
    std::int64_t sharedPixels(std::uint32_t first, std::uint32_t second);
    /// Returns the cost of dropping an edge: the pixels that would become wrong, minus those that
    /// would become right. It is at least 1 if the two share a pixel.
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
