#pragma once

#include "kernels.hpp"
#include "shape_data.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <utility>

namespace sortcore::detail {

/// Counts the pixels on which each of two solids is nearer. It gathers columns, and hands many to
/// the kernel at once.
class VoteCounter {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing `columns_` would be slow.
    VoteCounter(const Solid& first, const Solid& second, const Kernels& kernels)
        : swapped_(first.nearZ < second.nearZ), farther_(swapped_ ? second : first),
          nearer_(swapped_ ? first : second), kernels_(kernels) {}

    /// Adds the screen rows from `top` up to but excluding `bottom`, of a column that both have.
    void add(std::int32_t x, std::int32_t top, std::int32_t bottom, std::int32_t repeats = 1) {
        assert(repeats <= ColumnPair::maxRepeats);
        const Profile& p = farther_.profile(x);
        const Profile& q = nearer_.profile(x);
        const std::int32_t ownStart = farther_.baseRow() + p.firstRow;
        const std::int32_t otherStart = nearer_.baseRow() + q.firstRow;
        const std::int32_t start = std::max({ownStart, otherStart, -bottom});
        const std::int32_t end =
            std::min({farther_.baseRow() + p.endRow, nearer_.baseRow() + q.endRow, -top});
        if (start >= end) {
            return;
        }
        columns_[count_++] = {&farther_.shape->depthImage[p.depthImageStart + (start - ownStart)],
                              &nearer_.shape->depthImage[q.depthImageStart + (start - otherStart)],
                              end - start, repeats};
        if (count_ == columns_.size()) {
            flush();
        }
    }

    Tally finish() {
        flush();
        Tally tally = tally_;
        if (farther_.shape->thin != nearer_.shape->thin) {
            (farther_.shape->thin ? tally.first : tally.second) += std::exchange(tally.ties, 0);
        }
        return swapped_ ? Tally{tally.second, tally.first, tally.ties} : tally;
    }

private:
    void flush() {
        const auto offset =
            static_cast<std::uint16_t>(std::min(2 * (farther_.nearZ - nearer_.nearZ), 0xFFFF));
        const Tally more = kernels_.vote({columns_.data(), std::exchange(count_, 0)}, offset);
        tally_ = {tally_.first + more.first, tally_.second + more.second, tally_.ties + more.ties};
    }

    bool swapped_;
    /// The kernel adds to the depths of its first solid, so that one must start farther back.
    const Solid farther_;
    const Solid nearer_;
    const Kernels& kernels_;
    std::array<ColumnPair, 64> columns_;
    std::size_t count_ = 0;
    Tally tally_;
};

} // namespace sortcore::detail
