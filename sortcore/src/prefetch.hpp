#pragma once

#include <algorithm>
#include <cstddef>

/// This file helps a loop to load memory before it needs it.
namespace sortcore::detail {

/// Returns the item that a loop at `index` will reach soon, or else the last item. Use two stages
/// to prefetch data that holds the address of other data.
template <typename Items>
auto ahead(const Items& items, std::size_t index, std::size_t stages = 1) {
    return items[std::min(index + 12 * stages, items.size() - 1)];
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Prefetches every cache line of a value.
template <typename Value>
void prefetchAll(const Value& value) {
    const auto* bytes = reinterpret_cast<const char*>(&value);
    for (std::size_t offset = 0; offset < sizeof(Value); offset += 64) {
        prefetch(bytes + offset);
    }
    prefetch(bytes + sizeof(Value) - 1);
}

} // namespace sortcore::detail
