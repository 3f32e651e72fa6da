#pragma once

#include "audit/input/run_control.hpp"

#include <QFutureWatcher>
#include <QtConcurrentRun>

/// Keeps slow audit work off the window's thread.
namespace upstage {

/// Runs one piece of audit work at a time on another thread, and hands its result to this one.
template <typename Result>
class BackgroundJob {
public:
    using Task = std::function<Result(const audit::RunControl&)>;

    explicit BackgroundJob(std::function<void(Result)> finished) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_,
                         [this, finished = std::move(finished)] {
                             const bool wanted = !progress_->cancelled;
                             progress_.reset();
                             if (next_) {
                                 start(std::exchange(next_, {}));
                             } else if (wanted) {
                                 finished(watcher_.future().takeResult());
                             }
                         });
    }

    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    ~BackgroundJob() {
        cancel();
        // A future whose result has been taken never finishes again.
        if (progress_) {
            watcher_.waitForFinished();
        }
    }

    /// Cancels the running task, and starts this one when that has stopped.
    void start(Task task) {
        if (progress_) {
            progress_->cancelled = true;
            next_ = std::move(task);
        } else {
            progress_ = std::make_unique<audit::RunProgress>();
            watcher_.setFuture(
                QtConcurrent::run(std::move(task), audit::RunControl{.progress = progress_.get()}));
        }
    }

    void cancel() {
        next_ = {};
        if (progress_) {
            progress_->cancelled = true;
        }
    }

    /// Returns whether a result is on its way.
    bool busy() const { return next_ || (progress_ && !progress_->cancelled); }
    int percent() const {
        return progress_ && !next_ ? 100 * progress_->done / std::max(progress_->total.load(), 1)
                                   : 0;
    }

private:
    std::unique_ptr<audit::RunProgress> progress_;
    Task next_;
    QFutureWatcher<Result> watcher_;
};

} // namespace upstage
