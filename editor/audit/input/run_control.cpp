#include "audit/input/run_control.hpp"

#include <QThread>

#include <future>

namespace upstage::audit {

int Work::threadCount() const {
    return threads > 0 ? threads : QThread::idealThreadCount();
}

bool Work::shareOut(int count, const std::function<void(int)>& one) const {
    std::atomic<int> next = 0;
    const auto toil = [&] {
        for (int index = next++; index < count && !cancelled(); index = next++) {
            one(index);
        }
    };
    std::vector<std::future<void>> others;
    while (std::ssize(others) + 1 < std::min(count, threadCount())) {
        others.push_back(std::async(std::launch::async, toil));
    }
    toil();
    for (std::future<void>& other : others) {
        other.get();
    }
    return !cancelled();
}

} // namespace upstage::audit
