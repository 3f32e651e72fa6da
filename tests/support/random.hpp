#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace support {

/// Implements SplitMix64. The standard distributions differ between libraries, and seeded scenes
/// must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t value = state_ += 0x9E37'79B9'7F4A'7C15U;
        value = (value ^ (value >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D0'49BB'1331'11EBU;
        return value ^ (value >> 31U);
    }

    std::uint32_t below(std::size_t count) {
        return static_cast<std::uint32_t>((next() >> 32U) * count >> 32U);
    }
    /// The range includes both ends.
    int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }

    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(items.size())];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace support
