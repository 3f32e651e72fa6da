#pragma once

#include <algorithm>
#include <cstddef>

namespace sortcore::detail {

/// The item that a loop at `index` will reach soon, or its last. A load whose address another load
/// gives takes two stages.
template <typename Items>
auto ahead(const Items& items, std::size_t index, std::size_t stages = 1) {
    return items[std::min(index + 12 * stages, items.size() - 1)];
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace sortcore::detail
