#pragma once

#include "rank.hpp"

#include <span>
#include <vector>

namespace sortcore::detail {

/// Least-significant-digit radix sort. It skips the digits in which the ranks do not differ or are
/// in order already, so points usually take three passes. It keeps its buffers between calls.
class RadixSorter {
public:
    struct Record {
        std::uint32_t word = 0;
        std::uint32_t index = 0;
    };

    /// The indices of `ranks` in rising order of rank, stable. Valid until the next call.
    std::span<const Record> sort(std::span<const Rank> ranks);

private:
    template <typename Word>
    void sortBy(std::span<const Rank> ranks, Word word);
    void pass(std::uint32_t least, int shift, int bits);

    std::vector<Record> records_;
    std::vector<Record> spare_;
};

} // namespace sortcore::detail
