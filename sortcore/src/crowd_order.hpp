#pragma once

#include "components.hpp"
#include "gap_chooser.hpp"
#include "overlap_graph.hpp"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace sortcore::detail {

class CycleBreaker;

/// Orders a cyclic component that holds a crowd of standing characters.
///
/// In a heap every two characters overlap, so a search for the cheapest edges to drop would take
/// many frames. It would also drop other edges in each frame, which flickers. Here only the few
/// other members are ordered by cost. Each character then goes where they allow, and the characters
/// keep the order of their feet as far as that lets them.
class CrowdOrder {
public:
    explicit CrowdOrder(OverlapGraph& graph) : graph_(graph) {}

    /// Puts `members` in draw order. Returns false, and changes nothing, if they hold no crowd.
    bool order(std::span<std::uint32_t> members, CycleBreaker& breaker);

private:
    /// An edge between a character of the crowd and another member, by their indices.
    struct Contact {
        std::uint32_t character = 0;
        std::uint32_t other = 0;
        /// The area in which their bounds overlap.
        std::int64_t pixels = 0;
        bool inFront = false;
    };

    void findContacts();
    void orderOthers(CycleBreaker& breaker);
    GapRequest requestFor(std::uint32_t character) const;

    OverlapGraph& graph_;
    std::vector<std::uint32_t> crowd_;
    std::vector<std::uint32_t> others_;
    /// The index of each node in `crowd_` or `others_`. It is `none` between calls.
    std::vector<std::uint32_t> indexOf_;
    IdList neighbours_;
    std::vector<Contact> contacts_;
    Digraph contactsOf_;

    /// Edges from a vertex to one behind it. The others come first, then the crowd.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges_;
    Digraph behind_;
    Components components_;
    std::vector<std::uint32_t> orderedOthers_;

    std::vector<GapRequest> requests_;
    GapChooser gaps_;
    Digraph crowdInGap_;
};

} // namespace sortcore::detail
