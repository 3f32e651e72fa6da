#pragma once

#include "pair_rule.hpp"
#include "pile_table.hpp"
#include "pin_graph.hpp"
#include "role_rules.hpp"
#include "spatial_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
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
    /// It grows whenever the node changes, so it tells whether a stored result still holds.
    std::uint32_t version = 0;
    std::uint8_t part = 0;
    /// No other sprite shares this place.
    bool alone = true;
    NodeKind kind = NodeKind::Scenery;
};

/// The side of a solid on which a character entered it. Both ends are nodes.
struct NodeSide {
    std::uint32_t character = 0;
    std::uint32_t scenery = 0;
    bool inFront = false;

    std::uint64_t key() const { return std::uint64_t{character} << 32U | scenery; }
};

/// What a sort came across that cutting may have to mend.
struct SortLog {
    bool enabled = false;
    /// The pairs whose verdict was disputed. A pair may be listed more than once.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> disputed;
    /// The members of the cyclic components whose order costs pixels.
    std::vector<std::uint32_t> inCostlyComponents;
};

/// Holds the nodes of a scene and finds the edges between them. It stores no edges, because asking
/// the grid and the pair rule again is faster than keeping stored edges up to date. GraphView
/// presents it to Boost.Graph.
class OverlapGraph {
public:
    OverlapGraph(ObjectStore& objects, PinGraph& pins, SortMode mode, const Kernels& kernels)
        : objects_(objects), pins_(pins), mode_(mode), kernels_(kernels), grid_(kernels) {}

    void reserve(std::size_t nodes);

    /// Updates the nodes of the changed objects, and lists in `touched` each node that changed or
    /// was removed. If `keepGrid` is false, the caller must rebuild the grid.
    void update(bool keepGrid, std::vector<std::uint32_t>& touched);
    /// Returns the nodes of the last update that were or are inserted. They are not in the grid.
    const std::vector<std::uint32_t>& touchedInserts() const { return touchedInserts_; }
    /// Returns the nodes that the last update added, removed or gave other sprites, if it kept the
    /// grid.
    const std::vector<std::uint32_t>& replaced() const { return replaced_; }
    /// Gives a shadow's node the solid and the bounds of the place where it has landed.
    void followLanding(std::uint32_t node) { nodes_[node].bounds = place(nodes_[node]); }

    Node& operator[](std::uint32_t node) { return nodes_[node]; }
    const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
    std::uint32_t slotCount() const { return static_cast<std::uint32_t>(nodes_.size()); }
    bool inUse(std::uint32_t node) const { return nodes_[node].object != none; }
    /// Returns whether the node is in use and may have edges.
    bool isOrdered(std::uint32_t node) const {
        return inUse(node) && !isInserted(nodes_[node].kind);
    }
    std::uint32_t nodeOf(Sprite sprite) const;
    Sprite leaderOf(std::uint32_t node) const {
        return {objects_.handleOf(nodes_[node].object), nodes_[node].part};
    }
    /// Returns the only sprite of a node, or a default sprite if several share its place. Reading
    /// an
    /// order then touches 12 bytes for each node, instead of the 64-byte node and its object.
    const Sprite& soleSpriteOf(std::uint32_t node) const { return soleSprites_[node]; }
    /// Appends the sprites of a node, back to front.
    void appendSprites(std::uint32_t node, std::vector<Sprite>& sprites) const {
        if (soleSprites_[node] != Sprite()) {
            sprites.push_back(soleSprites_[node]);
        } else {
            objects_.appendSprites(nodes_[node].object, nodes_[node].part, sprites);
        }
    }
    SpatialGrid& grid() { return grid_; }

    /// Replaces `found` with the nodes whose bounds overlap `area`.
    void overlapping(const Rect& area, IdList& found) const {
        found.clear();
        appendOverlapping(area, found);
    }
    void neighbours(std::uint32_t node, IdList& found) const {
        found.clear();
        appendNeighbours(node, found);
    }
    void appendOverlapping(const Rect& area, IdList& found) const;
    void appendNeighbours(std::uint32_t node, IdList& found) const;

    Vec3 referencePoint(std::uint32_t node) const;
    Rank pointRank(std::uint32_t node) const;
    /// Returns the same, except that standing characters are in the order of their feet.
    Rank sweepRank(std::uint32_t node) const {
        const Rank rank = pointRank(node);
        return nodes_[node].kind == NodeKind::Standing
                   ? Rank{pointKey({0, 0, nodes_[node].solid.feetZ()}), rank.tie}
                   : rank;
    }
    bool hasCharacters() const { return objects_.countOf(Role::Character) > 0; }
    /// Applies the whole pair rule.
    Verdict verdict(std::uint32_t first, std::uint32_t second);
    /// Does the same, but looks up the pairs of a pile instead of comparing them again.
    BriefVerdict briefVerdict(std::uint32_t first, std::uint32_t second) {
        const BriefVerdict brief =
            pile_.recall(first, second, [&] { return BriefVerdict::of(verdict(first, second)); });
        if (log_.enabled && brief.disputed != 0) {
            log_.disputed.emplace_back(first, second);
        }
        return brief;
    }
    PileTable& pile() { return pile_; }
    SortLog& log() { return log_; }
    /// Returns whether the first of two characters has its feet in front. Height does not count.
    bool feetInFront(std::uint32_t first, std::uint32_t second) const {
        const Node& a = nodes_[first];
        const Node& b = nodes_[second];
        if (a.solid.feetZ() != b.solid.feetZ()) {
            return a.solid.feetZ() < b.solid.feetZ();
        }
        return std::pair(objects_[a.object].listedPlace, a.part) >
               std::pair(objects_[b.object].listedPlace, b.part);
    }
    /// The remembered sides, sorted by key. SideMemory keeps them up to date.
    std::vector<NodeSide>& sides() { return sides_; }
    std::optional<bool> sideOf(std::uint32_t character, std::uint32_t scenery) const;
    const Kernels& kernels() const { return kernels_; }
    /// Applies only the last steps of the pair rule: point order, then listed order.
    Verdict pointVerdict(std::uint32_t first, std::uint32_t second) const;

    /// Tests quickly for the most common verdict: `first` is wholly nearer, and no pin is involved.
    bool clearlyInFront(std::uint32_t first, std::uint32_t second) const {
        return inFrontFrom(first) <= nodes_[second].solid.nearZ;
    }
    /// Returns the z from which on that is true of every solid.
    std::int32_t inFrontFrom(std::uint32_t node) const {
        return mayBePinned(node) ? std::numeric_limits<std::int32_t>::max()
                                 : nodes_[node].solid.footprintEnd();
    }

    /// Returns whether both are standing characters without pins. A heap has many such pairs.
    bool sortByFeet(std::uint32_t first, std::uint32_t second) const {
        return nodes_[first].kind == NodeKind::Standing &&
               nodes_[second].kind == NodeKind::Standing && !mayBePinned(first);
    }

    bool inFront(std::uint32_t first, std::uint32_t second) {
        if (sortByFeet(first, second)) {
            return feetInFront(first, second);
        }
        const bool clearly = clearlyInFront(first, second);
        return clearly != clearlyInFront(second, first) ? clearly
                                                        : briefVerdict(first, second).firstInFront;
    }

    bool mayBePinned(std::uint32_t node) const { return pins_.involves(nodes_[node].object); }

    /// Replaces `art` with the masks of all sprites of a node.
    void findArt(const Node& node, Silhouette& art);
    /// Counts the pixels that the art of both covers.
    std::int64_t sharedPixels(std::uint32_t first, std::uint32_t second);
    /// Returns whether there is any such pixel. It takes that for granted if their boxes overlap.
    bool artTouches(std::uint32_t first, std::uint32_t second) {
        const Solid& a = nodes_[first].solid;
        const Solid& b = nodes_[second].solid;
        return (a.left < b.right() && b.left < a.right() && a.nearZ < b.farZ && b.nearZ < a.farZ &&
                a.bottom < b.top && b.bottom < a.top) ||
               shareAPixel(first, second);
    }
    bool shareAPixel(std::uint32_t first, std::uint32_t second);
    /// Returns the cost of dropping an edge: the pixels that would become wrong, minus those that
    /// would become right. It is at least 1 if the two share a pixel.
    std::int64_t cost(std::uint32_t behind, std::uint32_t front, Reason reason);

    /// Checks the nodes against the objects, and the grid against the nodes.
    void validate();

private:
    struct GridMove {
        std::uint32_t node = 0;
        Rect from;
        Rect to;
    };

    void updateObject(std::uint32_t object, bool keepGrid, std::vector<std::uint32_t>& touched);

    void moveInGrid();
    Rect place(Node& node);

    NodeKind kindOf(Role role, const Solid& solid) const;
    std::optional<Verdict> verdictByRoles(std::uint32_t first, std::uint32_t second) const;
    std::optional<Verdict> compareCharacters(std::uint32_t first, std::uint32_t second) const;
    std::uint32_t allocate();
    void validateNode(const Node& node);

    ObjectStore& objects_;
    PinGraph& pins_;
    SortMode mode_;
    Kernels kernels_;
    SpatialGrid grid_;
    std::vector<Node> nodes_;
    std::vector<Sprite> soleSprites_;
    std::vector<std::uint32_t> firstNodeOf_;
    std::uint32_t firstFree_ = none;
    std::vector<std::uint32_t> touchedInserts_;
    std::vector<std::uint32_t> replaced_;
    std::vector<GridMove> gridMoves_;
    PileTable pile_;
    SortLog log_;
    std::vector<NodeSide> sides_;
    Silhouette firstArt_;
    Silhouette secondArt_;
};

} // namespace sortcore::detail
