#pragma once

#include <cstddef>
#include <functional>

namespace upstage {

/// Makes it safe for threads to end. A program calls it first.
void prepareThreads();

/// Calls `work` with each index below `count`, on all cores, and returns when all calls have ended.
/// After an exception it starts no more calls, and then rethrows it.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace upstage
