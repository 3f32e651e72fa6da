#pragma once

#include "rank.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Implements least-significant-digit radix sort. It skips the digits in which the ranks are equal
/// or already in order, so points usually take three passes. It keeps its buffers between calls.
class RadixSorter {
public:
    struct Record {
        std::uint32_t word = 0;
        std::uint32_t index = 0;
    };

    /// Returns the indices of `ranks` in rising order of rank. The sort is stable. The result is
    /// valid until the next call.
    std::span<const Record> sort(std::span<const Rank> ranks);

private:
    template <typename Word>
    void sortBy(std::span<const Rank> ranks, Word word);
    void pass(std::uint32_t least, int shift, int bits);

    std::vector<Record> records_;
    std::vector<Record> spare_;
};

} // namespace sortcore::detail
