#include "kernels.hpp"

#include "shape_data.hpp"

#include <cstring>
#include <numeric>

#if defined(__x86_64__) && defined(__GNUC__)
#define SORTCORE_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include <immintrin.h>
#endif

namespace sortcore::detail {
namespace {

std::uint32_t overlapsPlain(const CellBoxes& boxes, CellBox query, std::uint32_t* found) {
    std::uint32_t count = 0;
    for (std::uint32_t i = 0; i < boxes.count; ++i) {
        const int left = std::max(boxes.left[i], query.left);
        const int top = std::max(boxes.top[i], query.top);
        // All four values are at least 0 exactly when none has its sign bit set.
        const int signs = left | top | (std::min(boxes.right[i], query.right) - left) |
                          (std::min(boxes.bottom[i], query.bottom) - top);
        found[count] = boxes.ids[i];
        count += signs >= 0 ? 1 : 0;
    }
    return count;
}

Tally votePlain(std::span<const ColumnPair> columns, std::uint16_t offset) {
    Tally tally;
    for (const auto [first, second, rows, repeats] : columns) {
        std::int32_t shared = 0;
        std::int32_t nearer = 0;
        std::int32_t level = 0;
        for (std::int32_t i = 0; i < rows; ++i) {
            const int both =
                static_cast<int>(first[i] != noSurface) & static_cast<int>(second[i] != noSurface);
            shared += both;
            nearer += both & static_cast<int>(first[i] + offset < second[i]);
            level += both & static_cast<int>(first[i] + offset == second[i]);
        }
        tally.first += std::int64_t{nearer} * repeats;
        tally.second += std::int64_t{shared - nearer - level} * repeats;
        tally.ties += std::int64_t{level} * repeats;
    }
    return tally;
}

#ifdef SORTCORE_AVX2

SORTCORE_AVX2 __m256i load256(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

SORTCORE_AVX2 std::uint32_t signBits(__m256i bytes) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes));
}

SORTCORE_AVX2 std::uint32_t overlapsAvx2(const CellBoxes& boxes, CellBox query,
                                         std::uint32_t* found) {
    const __m256i left = _mm256_max_epi8(load256(&boxes.left), _mm256_set1_epi8(query.left));
    const __m256i top = _mm256_max_epi8(load256(&boxes.top), _mm256_set1_epi8(query.top));
    const __m256i right = _mm256_min_epi8(load256(&boxes.right), _mm256_set1_epi8(query.right));
    const __m256i bottom = _mm256_min_epi8(load256(&boxes.bottom), _mm256_set1_epi8(query.bottom));
    const __m256i apart =
        _mm256_or_si256(_mm256_cmpgt_epi8(left, right), _mm256_cmpgt_epi8(top, bottom));
    std::uint32_t hits =
        _bzhi_u32(~signBits(_mm256_or_si256(apart, _mm256_or_si256(left, top))), boxes.count);
    const auto count = static_cast<std::uint32_t>(__builtin_popcount(hits));
    // Write four ids at a time, hits or not, so that the loop nearly always runs once.
    do {
        for (int i = 0; i < 4; ++i, hits &= hits - 1) {
            *found++ = boxes.ids[_tzcnt_u32(hits)];
        }
    } while (hits != 0);
    return count;
}

SORTCORE_AVX2 std::int64_t sumOfLanes(__m256i lanes) {
    std::array<std::int32_t, 8> values{};
    std::memcpy(values.data(), &lanes, sizeof lanes);
    return std::accumulate(values.begin(), values.end(), std::int64_t{0});
}

/// A comparison gives -1 in each lane that passes, so subtracting it counts the lane. No lane
/// overflows, because the limits of a shape bound the rows and the columns.
SORTCORE_AVX2 Tally voteAvx2(std::span<const ColumnPair> columns, std::uint16_t offset) {
    constexpr auto rowsPerRound = static_cast<std::int32_t>(depthImagePadding);
    const __m256i none = _mm256_set1_epi16(-1);
    const __m256i shift = _mm256_set1_epi16(static_cast<std::int16_t>(offset));
    const __m256i lanes = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m256i allShared = _mm256_setzero_si256();
    __m256i allNotNearer = allShared;
    __m256i allLevel = allShared;
    for (const auto [first, second, rows, repeats] : columns) {
        __m256i shared = _mm256_setzero_si256();
        __m256i notNearer = shared;
        __m256i level = shared;
        // Most columns take one round, so the end of this loop is not mispredicted.
        for (std::int32_t start = 0; start < rows; start += rowsPerRound) {
            const __m256i left =
                _mm256_set1_epi16(static_cast<std::int16_t>(std::min(rows - start, rowsPerRound)));
            for (std::int32_t i = 0; i < rowsPerRound; i += 16) {
                const __m256i a = load256(first + start + i);
                const __m256i b = load256(second + start + i);
                const __m256i both = _mm256_andnot_si256(
                    _mm256_cmpeq_epi16(_mm256_max_epu16(a, b), none),
                    _mm256_cmpgt_epi16(
                        left,
                        _mm256_add_epi16(lanes, _mm256_set1_epi16(static_cast<std::int16_t>(i)))));
                // A sum that saturates is still farther than any surface.
                const __m256i moved = _mm256_adds_epu16(a, shift);
                const __m256i isNotNearer = _mm256_cmpeq_epi16(_mm256_max_epu16(moved, b), moved);
                shared = _mm256_sub_epi16(shared, both);
                notNearer = _mm256_sub_epi16(notNearer, _mm256_and_si256(both, isNotNearer));
                level =
                    _mm256_sub_epi16(level, _mm256_and_si256(both, _mm256_cmpeq_epi16(moved, b)));
            }
        }
        const __m256i times = _mm256_set1_epi16(static_cast<std::int16_t>(repeats));
        allShared = _mm256_add_epi32(allShared, _mm256_madd_epi16(shared, times));
        allNotNearer = _mm256_add_epi32(allNotNearer, _mm256_madd_epi16(notNearer, times));
        allLevel = _mm256_add_epi32(allLevel, _mm256_madd_epi16(level, times));
    }
    const std::int64_t notNearer = sumOfLanes(allNotNearer);
    const std::int64_t level = sumOfLanes(allLevel);
    return {sumOfLanes(allShared) - notNearer, notNearer - level, level};
}

#endif

} // namespace

Kernels Kernels::choose([[maybe_unused]] bool vectorInstructions) {
#ifdef SORTCORE_AVX2
    if (vectorInstructions && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        return {overlapsAvx2, voteAvx2};
    }
#endif
    return {overlapsPlain, votePlain};
}

} // namespace sortcore::detail
