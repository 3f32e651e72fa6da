#pragma once

#include <sortcore/mask.hpp>

#include <cassert>
#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Stores one bit for each pixel, by column, so that mirroring only reverses an index.
struct MaskData {
    Rect bounds;
    /// The number of words from one column to the next. It is 0 if all columns are equal.
    std::size_t stride = 0;
    /// Each column has a word of zeros before it and after it.
    std::vector<std::uint64_t> words;

    /// Returns the 64 pixels from `row` down, with the top one in bit 0. Both arguments count from
    /// the top left of the bounds, and -64 < row < height.
    std::uint64_t run(std::int32_t column, std::int32_t row) const {
        assert(row > -64 && row < bounds.height());
        const std::size_t bit = row + 64;
        const std::uint64_t* word = &words[column * stride + bit / 64];
        return (word[0] >> (bit % 64)) | ((word[1] << 1U) << (63 - bit % 64));
    }
};

} // namespace sortcore::detail
