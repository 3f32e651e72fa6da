#pragma once

#include "prefetch.hpp"

#include <sortcore/verdict.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// What the sorter itself needs of a verdict, in four bytes.
struct BriefVerdict {
    static constexpr std::uint32_t maxMargin = (1U << 24U) - 1;

    /// The votes by which the one in front won.
    std::uint32_t margin : 24 = 0;
    std::uint32_t reasonCode : 5 = 0;
    std::uint32_t firstInFront : 1 = 0;
    /// There was a vote or a tie, in which the one behind may have been nearer on some pixels.
    std::uint32_t disputed : 1 = 0;
    std::uint32_t known : 1 = 0;

    static BriefVerdict of(const Verdict& verdict) {
        const bool tied =
            verdict.reason == Reason::PointOrder || verdict.reason == Reason::ListedOrder;
        const auto lead =
            std::min<std::int64_t>(verdict.votesFor - verdict.votesAgainst, maxMargin);
        return {static_cast<std::uint32_t>(lead) & maxMargin,
                static_cast<std::uint32_t>(verdict.reason) & 31U, verdict.firstInFront,
                tied || verdict.votesAgainst > 0, true};
    }

    Reason reason() const { return static_cast<Reason>(reasonCode); }
};

/// Remembers the verdicts between the nodes of piles.
///
/// Elsewhere, comparing a pair again is quicker than storing it. In a pile every two nodes overlap,
/// each pair needs a vote, and one move would repeat all of them.
class PileTable {
public:
    /// A node is in a pile if it has this many pairs that their boxes do not decide.
    static constexpr std::size_t fewestPairs = 128;

    /// Remembers the node's verdicts from now on, if there is room.
    void add(std::uint32_t node);
    void forget(std::uint32_t node) {
        if (rowOf(node) != noRow) {
            release(node);
        }
    }

    /// Returns the stored verdict, or else that of `compare`.
    template <typename Compare>
    BriefVerdict recall(std::uint32_t first, std::uint32_t second, Compare compare) {
        const std::uint16_t a = rowOf(first);
        const std::uint16_t b = rowOf(second);
        if (a == noRow || b == noRow) {
            return compare();
        }
        // An entry is stored as if the node with the greater row were the first.
        const auto turned = [&](BriefVerdict verdict) {
            verdict.firstInFront = (verdict.firstInFront != 0) != (a < b);
            return verdict;
        };
        BriefVerdict& entry = entryOf(a, b);
        if (entry.known == 0) {
            entry = turned(compare());
        }
        return turned(entry);
    }

    void prefetch(std::uint32_t first, std::uint32_t second) {
        const std::uint16_t a = rowOf(first);
        const std::uint16_t b = rowOf(second);
        if (a != noRow && b != noRow) {
            detail::prefetch(&entryOf(a, b));
        }
    }

private:
    static constexpr std::uint16_t noRow = 0xFFFF;

    std::uint16_t rowOf(std::uint32_t node) const {
        return node < rowOfNode_.size() ? rowOfNode_[node] : noRow;
    }
    BriefVerdict& entryOf(std::size_t a, std::size_t b) {
        const std::size_t row = std::max(a, b);
        return entries_[row * (row - 1) / 2 + std::min(a, b)];
    }
    void release(std::uint32_t node);

    std::vector<std::uint16_t> rowOfNode_;
    std::vector<std::uint16_t> freeRows_;
    std::uint16_t rowCount_ = 0;
    /// A triangle, in which each row has an entry for each earlier row.
    std::vector<BriefVerdict> entries_;
};

} // namespace sortcore::detail
