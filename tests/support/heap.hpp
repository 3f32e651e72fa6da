#pragma once

#include <cstddef>

namespace support {

/// Counts what this thread has taken from `operator new`, which heap.cpp replaces.
struct HeapUse {
    std::size_t allocations = 0;
    std::ptrdiff_t liveBytes = 0;
};

HeapUse heapUse();

/// Makes this thread's `nth` allocation from now fail, and only that one. With 0, none does.
void failAllocation(std::size_t nth);

} // namespace support
