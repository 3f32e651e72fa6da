#include "audit/input/run_control.hpp"

#include <QThread>

#include <algorithm>
#include <future>

namespace upstage::audit {

int RunControl::threadCount() const {
    return threads > 0 ? threads : QThread::idealThreadCount();
}

bool RunControl::parallelFor(int count, const std::function<void(int)>& task) const {
    std::atomic<int> next = 0;
    const auto runWorker = [&] {
        for (int index = next++; index < count && !cancelled(); index = next++) {
            task(index);
        }
    };
    std::vector<std::future<void>> workers;
    while (std::ssize(workers) + 1 < std::min(count, threadCount())) {
        workers.push_back(std::async(std::launch::async, runWorker));
    }
    runWorker();
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return !cancelled();
}

} // namespace upstage::audit
