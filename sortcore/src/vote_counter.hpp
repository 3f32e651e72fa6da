#pragma once

#include "kernels.hpp"
#include "shape_data.hpp"

#include <algorithm>
#include <array>

#include <cstddef>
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
    void add(std::int32_t x, std::int32_t top, std::int32_t bottom) {
        if (count_ == columns_.size()) {
            flush();
        }
        const Images images = imagesOfBoth();
        columns_[count_++] =
            images.pair(farther_.profile(x), nearer_.profile(x), -bottom - farther_.baseRow(),
                        -top - farther_.baseRow(), 1);
    }

    /// Adds all pixels that the two share. A run of equal columns is compared only once.
    void addAll() {
        const std::int32_t start = std::max(farther_.left, nearer_.left);
        const std::int32_t width = std::min(farther_.right(), nearer_.right()) - start;
        if (width <= 0) {
            return;
        }
        // All that the loop reads is copied, so that it stays in registers.
        const Images images = imagesOfBoth();
        const Profile* own = &farther_.profile(start);
        const Profile* other = &nearer_.profile(start);
        const std::ptrdiff_t ownFlip = farther_.flipX ? 1 : 0;
        const std::ptrdiff_t otherFlip = nearer_.flipX ? 1 : 0;
        for (std::int32_t done = 0; done < width;) {
            if (count_ > 0) {
                flush();
            }
            std::size_t count = 0;
            for (; done < width && count < columns_.size(); ++count) {
                const Profile& p = own[done * (1 - 2 * ownFlip)];
                const Profile& q = other[done * (1 - 2 * otherFlip)];
                const auto repeats = std::min<std::int32_t>(
                    std::min(p.runs[ownFlip], q.runs[otherFlip]), width - done);
                columns_[count] = images.pair(p, q, p.firstRow, p.endRow, repeats);
                done += repeats;
            }
            count_ = count;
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
    /// The depth images of both, and how many rows higher the second starts.
    struct Images {
        const std::uint16_t* first = nullptr;
        const std::uint16_t* second = nullptr;
        std::int32_t shift = 0;

        /// Returns the shared rows from `low` up to `high`, which count as those of the first do.
        ColumnPair pair(const Profile& p, const Profile& q, std::int32_t low, std::int32_t high,
                        std::int32_t repeats) const {
            const std::int32_t start = std::max(std::max(p.firstRow, q.firstRow + shift), low);
            const std::int32_t rows = std::min(std::min(p.endRow, q.endRow + shift), high) - start;
            if (rows <= 0) {
                return {first, second, 0, 0};
            }
            return {first + p.depthImageStart + (start - p.firstRow),
                    second + q.depthImageStart + (start - shift - q.firstRow), rows, repeats};
        }
    };

    Images imagesOfBoth() const {
        return {farther_.shape->depthImage.data(), nearer_.shape->depthImage.data(),
                nearer_.baseRow() - farther_.baseRow()};
    }

    void flush() {
        const auto offset =
            static_cast<std::uint16_t>(std::min(2 * (farther_.nearZ - nearer_.nearZ), 0xFFFF));
        const Tally more = kernels_.vote({columns_.data(), std::exchange(count_, 0)}, offset);
        tally_ = {tally_.first + more.first, tally_.second + more.second, tally_.ties + more.ties};
    }

    bool swapped_;
    /// The kernel adds to the depths of its first solid, so that one must start farther back.
    const Solid& farther_;
    const Solid& nearer_;
    const Kernels& kernels_;
    std::array<ColumnPair, 64> columns_;
    std::size_t count_ = 0;
    Tally tally_;
};

} // namespace sortcore::detail
