#include "pair_rule.hpp"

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
    const std::int32_t ownStep = upper.flipX ? -1 : 1;
    const std::int32_t otherStep = lower.flipX ? -1 : 1;

    bool shared = false;
    bool front = true;
    bool behind = true;
    std::int32_t i = upper.column(start);
    std::int32_t j = lower.column(start);
    for (std::int32_t left = std::min(upper.right(), lower.right()) - start; left > 0;
         --left, i += ownStep, j += otherStep) {
        if (!own[i].empty() && !base[j].empty()) {
            shared = true;
            front &= cut[j].empty() || own[i].farZ + shift <= cut[j].nearZ;
            behind &= own[i].nearZ + shift >= base[j].farZ;
        }
    }
    const bool twoCards = upper.shape->depth == 0 && lower.shape->depth == 0;
    if (!shared || twoCards || (!front && !behind)) {
        return std::nullopt;
    }
    // If both tests pass, `upper` has risen clear behind `lower`. It keeps the side that it came
    // from.
    return !behind;
}

/// Counts the votes of all shared pixels. A run of equal columns is compared only once.
Tally countVotes(const Solid& a, const Solid& b, const Kernels& kernels) {
    const std::int32_t end = std::min(a.right(), b.right());
    Tally total;
    for (std::int32_t x = std::max(a.left, b.left); x < end;) {
        const std::int32_t start = x++;
        while (x < end && &a.profile(x) == &a.profile(start) &&
               &b.profile(x) == &b.profile(start)) {
            ++x;
        }
        const Tally one = voteOnColumn(a, b, start, -a.top - a.farZ, -a.baseRow(), kernels);
        total.first += one.first * (x - start);
        total.second += one.second * (x - start);
        total.ties += one.ties * (x - start);
    }
    return total;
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

Tally voteOnColumn(const Solid& a, const Solid& b, std::int32_t x, std::int32_t top,
                   std::int32_t bottom, const Kernels& kernels) {
    if (x < std::max(a.left, b.left) || x >= std::min(a.right(), b.right())) {
        return {};
    }
    const Profile& p = a.profile(x);
    const Profile& q = b.profile(x);
    const std::int32_t first =
        std::max({a.baseRow() + p.firstRow, b.baseRow() + q.firstRow, -bottom});
    const std::int32_t rows =
        std::min({a.baseRow() + p.endRow, b.baseRow() + q.endRow, -top}) - first;
    if (rows <= 0) {
        return {};
    }
    const std::uint16_t* own =
        &a.shape->depthImage[p.depthImageStart + (first - a.baseRow() - p.firstRow)];
    const std::uint16_t* other =
        &b.shape->depthImage[q.depthImageStart + (first - b.baseRow() - q.firstRow)];
    const auto offset =
        static_cast<std::uint16_t>(std::min(2 * std::abs(a.nearZ - b.nearZ), 0xFFFF));
    Tally tally;
    if (a.nearZ >= b.nearZ) {
        tally = kernels.vote(own, other, rows, offset);
    } else {
        tally = kernels.vote(other, own, rows, offset);
        std::swap(tally.first, tally.second);
    }
    if (a.shape->thin != b.shape->thin) {
        (a.shape->thin ? tally.first : tally.second) += std::exchange(tally.ties, 0);
    }
    return tally;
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
