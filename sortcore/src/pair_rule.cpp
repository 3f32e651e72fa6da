#include "pair_rule.hpp"

#include "vote_counter.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

namespace sortcore::detail {
namespace {

/// Returns whether `upper` is in front, if the slices decide. Its base is no lower than that of
/// `lower`. The part of `lower` beneath the cut cannot hide `upper`, because on one screen pixel
/// the higher point is also the nearer.
std::optional<bool> compareSlices(const Solid& upper, const Solid& lower) {
    assert(upper.bottom >= lower.bottom);
    const Extent* own = upper.shape->slices.data();
    const Extent* base = lower.shape->slices.data();
    const Extent* cut = lower.shape->sliceAt(upper.bottom - lower.bottom);
    const std::int32_t shift = upper.nearZ - lower.nearZ;
    const std::int32_t start = std::max(upper.left, lower.left);
    const std::int32_t end = std::min(upper.right(), lower.right());
    const std::int32_t ownStep = upper.flipX ? -1 : 1;
    const std::int32_t otherStep = lower.flipX ? -1 : 1;
    const bool allEqual = upper.shape->kindCount == 1 && lower.shape->kindCount == 1;

    // These are numbers, so that the loop has no branch to mispredict.
    int shared = 0;
    int notFront = 0;
    int notBehind = 0;
    std::int32_t i = upper.column(start);
    std::int32_t j = lower.column(start);
    for (std::int32_t left = allEqual ? std::min(end - start, 1) : end - start;
         left > 0 && (notFront & notBehind) == 0; --left, i += ownStep, j += otherStep) {
        const int both = static_cast<int>(!own[i].empty()) & static_cast<int>(!base[j].empty());
        shared |= both;
        notFront |= both & static_cast<int>(!cut[j].empty()) &
                    static_cast<int>(own[i].farZ + shift > cut[j].nearZ);
        notBehind |= both & static_cast<int>(own[i].nearZ + shift < base[j].farZ);
    }
    const bool twoCards = upper.shape->depth == 0 && lower.shape->depth == 0;
    if (shared == 0 || twoCards || (notFront & notBehind) != 0) {
        return std::nullopt;
    }
    // If both tests pass, `upper` has risen clear behind `lower`. It keeps the side that it came
    // from.
    return notBehind != 0;
}

/// Measures how much farther the base of one solid reaches than that of another. It is a sum over
/// pairs of columns.
struct DepthDifference {
    std::int64_t farSide = 0;
    std::int64_t nearSide = 0;
    bool found = false;

    /// Adds the pairs in which the column of `b` is `gap` to the right of that of `a`.
    void add(const Solid& a, const Solid& b, std::int32_t gap) {
        const std::int32_t end = std::min(a.right(), b.right() - gap);
        for (std::int32_t x = std::max(a.left, b.left - gap); x < end; ++x) {
            const Extent p = a.shape->slices[a.column(x)];
            const Extent q = b.shape->slices[b.column(x + gap)];
            if (!p.empty() && !q.empty()) {
                found = true;
                farSide += (a.nearZ + p.farZ) - (b.nearZ + q.farZ);
                nearSide += (a.nearZ + p.nearZ) - (b.nearZ + q.nearZ);
            }
        }
    }
};

/// Compares solids that share no pixel. The far edges decide, so a character beside a car is in
/// front of it until he is past it. Heights are ignored, so a jump changes nothing.
std::optional<Verdict> compareNearestColumns(const Solid& a, const Solid& b) {
    if (a.shape->width == 0 || b.shape->width == 0) {
        return std::nullopt;
    }
    DepthDifference difference;
    // The outer columns of a shape are never empty, so this ends.
    for (std::int32_t gap = std::max({0, b.left - a.right() + 1, a.left - b.right() + 1});
         !difference.found; ++gap) {
        difference.add(a, b, gap);
        difference.add(a, b, -gap);
    }
    const std::int64_t farther = difference.farSide != 0 ? difference.farSide : difference.nearSide;
    return farther == 0 ? std::nullopt
                        : std::optional(Verdict{farther < 0, Reason::NearestColumns});
}

} // namespace

Tally countVotes(const Solid& a, const Solid& b, const Kernels& kernels) {
    VoteCounter counter(a, b, kernels);
    counter.addAll();
    return counter.finish();
}

std::optional<Verdict> compareSolids(const Solid& a, const Solid& b, const Kernels& kernels) {
    if (const auto verdict = compareBoxes(a.box(), b.box())) {
        return verdict;
    }
    const bool aIsUpper = a.bottom >= b.bottom;
    if (const auto upperInFront = compareSlices(aIsUpper ? a : b, aIsUpper ? b : a)) {
        return Verdict{*upperInFront == aIsUpper, Reason::Slices, std::max(a.bottom, b.bottom)};
    }
    const Tally tally = countVotes(a, b, kernels);
    if (tally.first != tally.second) {
        return Verdict{tally.first > tally.second, Reason::Vote, 0,
                       std::max(tally.first, tally.second), std::min(tally.first, tally.second)};
    }
    return tally.first + tally.ties == 0 ? compareNearestColumns(a, b) : std::nullopt;
}

} // namespace sortcore::detail

std::optional<sortcore::Verdict> sortcore::compareShapes(const Shape& first,
                                                         const Placement& firstAt,
                                                         const Shape& second,
                                                         const Placement& secondAt) {
    return detail::compareSolids(detail::Solid::place(first.data(), firstAt),
                                 detail::Solid::place(second.data(), secondAt),
                                 detail::Kernels::choose(true));
}
