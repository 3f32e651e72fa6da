// This file implements least-significant-digit radix sort.
#include "radix_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <numeric>

namespace sortcore::detail {
namespace {

/// The counters of a digit this wide stay in the first-level cache.
constexpr int maxDigitBits = 11;
/// With fewer ranks than this, a comparison sort costs less than clearing the counters.
constexpr std::size_t fewestForRadix = 128;

} // namespace

std::span<const RadixSorter::Record> RadixSorter::sort(std::span<const Rank> ranks) {
    records_.resize(ranks.size());
    for (std::uint32_t i = 0; i < ranks.size(); ++i) {
        records_[i].index = i;
    }
    if (ranks.size() < fewestForRadix) {
        std::ranges::sort(records_, [&](Record a, Record b) {
            return ranks[a.index] == ranks[b.index] ? a.index < b.index
                                                    : ranks[a.index] < ranks[b.index];
        });
        return records_;
    }
    spare_.resize(ranks.size());
    if (!std::ranges::is_sorted(ranks, {}, &Rank::tie)) {
        sortBy(ranks, [](const Rank& rank) { return rank.tie; });
        sortBy(ranks, [](const Rank& rank) { return rank.tie >> 32U; });
    }
    sortBy(ranks, [](const Rank& rank) { return rank.key; });
    sortBy(ranks, [](const Rank& rank) { return rank.key >> 32U; });
    return records_;
}

template <typename Word>
void RadixSorter::sortBy(std::span<const Rank> ranks, Word word) {
    std::uint32_t least = none;
    std::uint32_t most = 0;
    for (Record& record : records_) {
        record.word = static_cast<std::uint32_t>(word(ranks[record.index]));
        least = std::min(least, record.word);
        most = std::max(most, record.word);
    }
    const auto bits = static_cast<int>(std::bit_width(most - least));
    const int passes = (bits + maxDigitBits - 1) / maxDigitBits;
    for (int i = 0; i < passes; ++i) {
        const int digitBits = (bits + passes - 1) / passes;
        pass(least, i * digitBits, digitBits);
    }
}

void RadixSorter::pass(std::uint32_t least, int shift, int bits) {
    assert(bits <= maxDigitBits);
    const std::uint32_t mask = (1U << bits) - 1;
    const auto digit = [=](Record record) { return ((record.word - least) >> shift) & mask; };
    std::array<std::uint32_t, std::size_t{1} << maxDigitBits> starts{};
    for (const Record record : records_) {
        ++starts[digit(record)];
    }
    std::exclusive_scan(starts.begin(), starts.begin() + mask + 1, starts.begin(), 0U);
    for (const Record record : records_) {
        spare_[starts[digit(record)]++] = record;
    }
    records_.swap(spare_);
}

} // namespace sortcore::detail
