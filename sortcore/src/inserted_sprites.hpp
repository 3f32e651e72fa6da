#pragma once

#include "gap_chooser.hpp"
#include "order_repair.hpp"

#include <sortcore/point_sorter.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Fits effects and shadows into the order of the other sprites.
///
/// They have no edges, so they never make a cycle, and a thousand on one spot cost no more than a
/// thousand apart. Only those in the area that is asked for are compared with anything.
class InsertedSprites {
public:
    InsertedSprites(ObjectStore& objects, OverlapGraph& graph, const Ranking& ranking)
        : objects_(objects), graph_(graph), ranking_(ranking) {}

    bool empty() const { return effects_.size() + shadows_.size() == 0; }
    /// Follows the last update of the graph.
    void update();
    /// Makes each shadow land again when it is next needed.
    void liftShadows() { ++version_; }
    /// Drops a shadow's node onto the highest scenery under it. It leaves other nodes alone.
    void land(std::uint32_t node);

    /// Returns the nodes that reach into `area`: shadows first, then effects in point order.
    std::span<const std::uint32_t> collect(const Rect& area, bool alsoWithoutArt);
    /// Has `repair` reorder nodes without an edge between them where a collected node needs that,
    /// and finds the ranks. Returns false if the repair failed, and a full sort must follow.
    bool rank(OrderRepair* repair);
    /// Returns the rank of the collected node with this index.
    Rank rankAt(std::size_t index) const;

private:
    /// The last neighbour that must be behind a node, and the first that must be in front.
    struct Limits {
        std::uint32_t behind = none;
        std::uint32_t front = none;
        Rank first;
        Rank end = lastRank;
    };

    template <typename Visit>
    void forEachNeighbour(std::uint32_t node, Visit visit);
    Limits limitsOf(std::uint32_t node);
    std::int32_t groundUnder(Vec3 point);

    ObjectStore& objects_;
    OverlapGraph& graph_;
    const Ranking& ranking_;
    PointSorter effects_;
    /// Shadows are kept in listed order.
    PointSorter shadows_;
    /// A shadow has landed if its entry equals `version_`.
    std::vector<std::uint64_t> landedAt_;
    std::uint64_t version_ = 1;

    std::vector<std::uint32_t> collected_;
    std::vector<GapRequest> requests_;
    GapChooser gaps_;
    IdList found_;
    std::vector<OrderRepair::Neighbour> neighbours_;
};

} // namespace sortcore::detail
