#pragma once

#include <cstddef>

namespace support {

/// What this thread has taken from `operator new`, which heap.cpp replaces.
struct HeapUse {
    std::size_t allocations = 0;
    std::ptrdiff_t liveBytes = 0;
};

HeapUse heapUse();

} // namespace support
