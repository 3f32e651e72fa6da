#pragma once

#include <QRect>

#include <atomic>
#include <functional>
#include <optional>

/// How a run of the audit uses threads, reports its progress and is cancelled.
namespace upstage::audit {

/// The run shares this with the thread that waits for it.
struct RunProgress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> cancelled = false;
};

struct RunControl {
    /// The number of threads. 0 means one for each core.
    int threads = 0;
    RunProgress* progress = nullptr;
    /// If set, only the chunks that overlap this area of the ground (x and z) are scanned.
    std::optional<QRect> focus;

    int threadCount() const;
    bool cancelled() const { return progress != nullptr && progress->cancelled; }
    /// Calls `task` with each index below `count`, on all threads. Returns false if the run is
    /// cancelled.
    bool parallelFor(int count, const std::function<void(int)>& task) const;
};

} // namespace upstage::audit
