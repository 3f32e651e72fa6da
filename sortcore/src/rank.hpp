#pragma once

#include <sortcore/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// This value means that there is no index.
inline constexpr std::uint32_t none = 0xFFFF'FFFF;

/// A place in a draw order. A smaller rank is drawn first.
struct Rank {
    std::uint64_t key = 0;
    std::uint64_t tie = 0;

    friend bool operator==(const Rank&, const Rank&) = default;
    friend bool operator<(const Rank& a, const Rank& b) {
        // This form has no branch to mispredict.
        return static_cast<int>(a.key > b.key) - static_cast<int>(a.key < b.key) <
               static_cast<int>(a.tie < b.tie);
    }
};

inline constexpr Rank lastRank{~std::uint64_t{0}, ~std::uint64_t{0} << 32U};

/// Finds, for each of `ranks`, how many of `count` rising ranks are not after it. `rankAt` returns
/// those. The binary searches run in step, so that their cache misses overlap.
template <typename RankAt>
void findUpperBounds(std::span<const Rank> ranks, std::size_t count, RankAt rankAt,
                     std::vector<std::uint32_t>& bounds) {
    bounds.clear();
    bounds.resize(ranks.size(), 0);
    for (auto length = static_cast<std::uint32_t>(count); length > 0; length /= 2) {
        const std::uint32_t step = (length + 1) / 2;
        for (std::size_t index = 0; index < ranks.size(); ++index) {
            const bool isBefore = ranks[index] < rankAt(bounds[index] + step - 1);
            bounds[index] += step * static_cast<std::uint32_t>(!isBefore);
        }
    }
}

/// Returns a key that sorts by point order: larger z first, then smaller y.
inline std::uint64_t pointKey(Vec3 point) {
    const std::uint32_t high = static_cast<std::uint32_t>(point.z) ^ 0x7FFF'FFFFU;
    const std::uint32_t low = static_cast<std::uint32_t>(point.y) ^ 0x8000'0000U;
    return std::uint64_t{high} << 32U | low;
}

/// Returns the y and z that a key was made from.
inline Vec3 pointOfKey(std::uint64_t key) {
    return {0, static_cast<std::int32_t>(static_cast<std::uint32_t>(key) ^ 0x8000'0000U),
            static_cast<std::int32_t>(static_cast<std::uint32_t>(key >> 32U) ^ 0x7FFF'FFFFU)};
}

} // namespace sortcore::detail
