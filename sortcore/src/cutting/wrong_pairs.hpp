#pragma once

#include "cutting/cut_rule.hpp"

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Keeps the pairs that whole sprites draw wrongly and that a cut can mend: those that hide each
/// other, and the dropped edges. It learns of them from the sort, so other pairs cost nothing.
class WrongPairs {
public:
    struct Pair {
        /// These two give the order in which owners are cut, which does not depend on history. Of
        /// two
        /// owners, the later one mends their pair, so characters go first.
        bool ownerIsScenery = false;
        std::uint64_t listedPlace = 0;
        /// The node that is cut for this pair, and the other.
        std::uint32_t owner = 0;
        std::uint32_t other = 0;
        std::uint32_t ownerVersion = 0;
        std::uint32_t otherVersion = 0;
        bool isByPixel = false;

        friend auto operator<=>(const Pair&, const Pair&) = default;
    };

    WrongPairs(const ObjectStore& objects, OverlapGraph& graph, const Ranking& ranking)
        : objects_(objects), graph_(graph), ranking_(ranking) {}

    /// Follows a sort, and empties the graph's log.
    void update();
    void clear() { pairs_.clear(); }
    /// Returns the pairs in the order in which their owners are cut.
    std::span<const Pair> pairs() const { return pairs_; }

    /// Checks that the pairs are those that a search of all edges finds.
    void validate();

private:
    bool stillHolds(const Pair& pair) const;
    void findDroppedEdges(std::uint32_t member);
    void addIfWrong(std::uint32_t first, std::uint32_t second);

    const ObjectStore& objects_;
    OverlapGraph& graph_;
    const Ranking& ranking_;
    CutRules rules_{graph_, ranking_};
    std::vector<Pair> pairs_;
    std::vector<Pair> added_;
    std::vector<Pair> merged_;
    IdList neighbours_;
};

} // namespace sortcore::detail
