#pragma once

#include "node_ranks.hpp"
#include "radix_sort.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Lists all ordered nodes of a scene by rank.
///
/// A change is only noted, so a game that asks for its viewport never pays for this list. When the
/// list is read, the changed nodes are taken out and merged in again. The others move in blocks.
class WholeOrder {
public:
    explicit WholeOrder(NodeRanks rankOf) : graph_(rankOf.graph), rankOf_(rankOf) {}

    /// Notes that a node came or went, or has another rank or other sprites.
    void noteChange(std::uint32_t node);
    /// Forgets all nodes and changes. The caller must fill the result with the nodes in order.
    std::vector<std::uint32_t>& restart();

    std::span<const std::uint32_t> nodes();
    /// Returns OverlapGraph::soleSpriteOf for each of those nodes.
    std::span<const Sprite> soleSprites();
    /// Returns whether several sprites share any place of the last `soleSprites`.
    bool hasSharedPlaces() const { return sharedPlaces_ > 0; }

    /// Checks the nodes that have not changed, and changes nothing.
    void validate() const;

private:
    bool isChanged(std::uint32_t node) const {
        return (isChanged_[node / 64] >> node % 64 & 1) != 0;
    }
    void forgetChanges();
    void findSprites();
    void removeChanged();
    void insertChanged();

    const OverlapGraph& graph_;
    NodeRanks rankOf_;
    std::vector<std::uint32_t> nodes_;
    /// It is empty from a restart until it is next needed.
    std::vector<Sprite> sprites_;
    std::size_t sharedPlaces_ = 0;
    std::vector<std::uint32_t> changed_;
    /// It has one bit for each node, so that it stays in the first-level cache.
    std::vector<std::uint64_t> isChanged_;

    /// These have an entry for each node that is merged in.
    std::vector<Rank> ranks_;
    std::vector<std::uint32_t> places_;
    RadixSorter radix_;
};

} // namespace sortcore::detail
