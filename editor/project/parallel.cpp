#include "project/parallel.hpp"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace upstage {

void prepareThreads() {
#ifdef __MINGW32__
    // GCC frees a thread's variables before it destroys them there (GCC bug 83562). Qt has such a
    // variable in each thread that has run a compiled regular expression.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const auto threads = std::min(count, static_cast<std::size_t>(QThread::idealThreadCount()));
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        // If no thread can be started, the helper is deferred, and finds that the work is done.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(helpers, [](std::future<void>& helper) { helper.get(); });
}

} // namespace upstage
