#include "kernels.hpp"

#include "shape_data.hpp"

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

Tally votePlain(const std::uint16_t* first, const std::uint16_t* second, std::int32_t count,
                std::uint16_t offset) {
    Tally tally;
    for (std::int32_t i = 0; i < count; ++i) {
        if (first[i] != noSurface && second[i] != noSurface) {
            const int difference = first[i] + offset - second[i];
            tally.first += difference < 0;
            tally.second += difference > 0;
            tally.ties += difference == 0;
        }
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
    // Write eight ids at a time, hits or not, so that the loop nearly always runs once.
    do {
        for (int i = 0; i < 8; ++i, hits &= hits - 1) {
            *found++ = boxes.ids[_tzcnt_u32(hits)];
        }
    } while (hits != 0);
    return count;
}

SORTCORE_AVX2 Tally voteAvx2(const std::uint16_t* first, const std::uint16_t* second,
                             std::int32_t count, std::uint16_t offset) {
    const __m256i none = _mm256_set1_epi16(-1);
    const __m256i shift = _mm256_set1_epi16(static_cast<std::int16_t>(offset));
    Tally bytes;
    for (std::int32_t i = 0; i < count; i += 16) {
        const __m256i a = load256(first + i);
        const __m256i b = load256(second + i);
        std::uint32_t shared =
            ~signBits(_mm256_or_si256(_mm256_cmpeq_epi16(a, none), _mm256_cmpeq_epi16(b, none)));
        if (count - i < 16) {
            shared &= (1U << (2 * (count - i))) - 1;
        }
        // A sum that saturates is still farther than any surface.
        const __m256i moved = _mm256_adds_epu16(a, shift);
        const std::uint32_t level = signBits(_mm256_cmpeq_epi16(moved, b));
        const std::uint32_t notNearer =
            signBits(_mm256_cmpeq_epi16(_mm256_max_epu16(moved, b), moved));
        bytes.first += __builtin_popcount(shared & ~notNearer);
        bytes.second += __builtin_popcount(shared & notNearer & ~level);
        bytes.ties += __builtin_popcount(shared & level);
    }
    return {bytes.first / 2, bytes.second / 2, bytes.ties / 2};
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
