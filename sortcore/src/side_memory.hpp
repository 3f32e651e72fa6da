#pragma once

#include "overlap_graph.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Remembers on which side each character entered the solid of a piece of scenery.
///
/// There is one side for each such pair whose solids overlap and whose art has overlapping bounds.
/// It is the order that the two had at the previous update. It lasts until they are clear of each
/// other, or until one of them is teleported.
class SideMemory {
public:
    SideMemory(ObjectStore& objects, OverlapGraph& graph)
        : objects_(objects), graph_(graph), scenery_(graph.kernels()) {}

    void setEnabled(bool enabled);
    bool isActive() const { return enabled_ && graph_.hasCharacters(); }
    /// Makes the next update treat an object as new.
    void forget(std::uint32_t object);
    /// Follows the changes of these nodes. Their edges must be found again afterwards.
    void update(std::span<const std::uint32_t> touched);

    /// The result is valid until the next call.
    std::span<const Side> save();
    /// Replaces the sides. The next update drops those that do not apply.
    void restore(std::span<const Side> sides);

    void validate() const;

private:
    /// A node as it was at the previous update.
    struct Past {
        Sprite sprite;
        Rect bounds;
        Solid solid;
        /// It keeps the solid's shape alive.
        std::shared_ptr<const LookData> look;
        NodeKind kind = NodeKind::Scenery;
        /// These two are set only during an update.
        bool touched = false;
        bool teleported = false;
    };

    void start();
    void follow(std::uint32_t node);
    void record(std::uint32_t node);
    void findSides(std::uint32_t character);
    bool cameFromFront(std::uint32_t character, std::uint32_t scenery) const;
    void markCharactersChanged();

    ObjectStore& objects_;
    OverlapGraph& graph_;
    bool enabled_ = false;
    /// It is empty while the memory is not active.
    std::vector<Past> past_;
    std::vector<std::uint32_t> characters_;
    /// The graph's grid has the characters too, and in a heap nearly all neighbours are those.
    SpatialGrid scenery_;
    std::vector<std::uint32_t> forgotten_;
    std::vector<NodeSide> next_;
    std::vector<Side> saved_;
    IdList neighbours_;
};

} // namespace sortcore::detail
