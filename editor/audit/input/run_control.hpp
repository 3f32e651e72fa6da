#pragma once

#include <QRect>

#include <atomic>
#include <functional>
#include <optional>

namespace upstage::audit {

/// Shared with the thread that waits for an audit.
struct RunProgress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> cancelled = false;
};

struct RunControl {
    /// 0 means one for each core.
    int threads = 0;
    RunProgress* progress = nullptr;
    /// Surveys only the plots that reach into this piece of the ground, in x and z.
    std::optional<QRect> focus;

    int threadCount() const;
    bool cancelled() const { return progress != nullptr && progress->cancelled; }
    /// Calls `one` with each number below `count`, on all threads. False if it was cancelled.
    bool parallelFor(int count, const std::function<void(int)>& task) const;
};

using Progress = RunProgress;
using Work = RunControl;

} // namespace upstage::audit
