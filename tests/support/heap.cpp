#include "support/heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

namespace {

thread_local support::HeapUse threadUse;
thread_local std::size_t allocationsToFailure = 0;

/// This header is stored just before each block.
struct BlockHeader {
    void* start;
    std::size_t size;
};

void* allocate(std::size_t size, std::size_t alignment) {
    if (allocationsToFailure != 0 && --allocationsToFailure == 0) {
        throw std::bad_alloc();
    }
    std::size_t space = size + alignment;
    void* start = std::malloc(space + sizeof(BlockHeader));
    if (start == nullptr) {
        throw std::bad_alloc();
    }
    void* block = static_cast<BlockHeader*>(start) + 1;
    std::align(alignment, size, block, space);
    static_cast<BlockHeader*>(block)[-1] = {start, size};
    ++threadUse.allocations;
    threadUse.liveBytes += static_cast<std::ptrdiff_t>(size);
    return block;
}

void release(void* block) {
    if (block != nullptr) {
        const BlockHeader header = static_cast<BlockHeader*>(block)[-1];
        threadUse.liveBytes -= static_cast<std::ptrdiff_t>(header.size);
        std::free(header.start);
    }
}

} // namespace

support::HeapUse support::heapUse() {
    return threadUse;
}

void support::failAllocation(std::size_t nth) {
    allocationsToFailure = nth;
}

void* operator new(std::size_t size) {
    return allocate(size, alignof(std::max_align_t));
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return operator new(size);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return allocate(size, std::max(static_cast<std::size_t>(alignment), alignof(std::max_align_t)));
}
void operator delete(void* block) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    release(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    release(block);
}
