#include "ui/dialogs/progress.hpp"

#include "ui/kit/plain_text.hpp"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace upstage {
namespace {

/// Work that ends within this many milliseconds shows no dialog.
constexpr int dialogDelay = 300;

} // namespace

bool runWithProgress(QWidget* parent, const QString& label,
                     std::function<void(const Progress&)> work) {
    QFutureWatcher<std::exception_ptr> watcher;
    QEventLoop waitLoop;
    QProgressDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Upstage"));
    dialog.setLabel(wrappingLabel(label));
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    dialog.reset(); // This stops the timer that would show the dialog.
    QObject::connect(&watcher, &QFutureWatcherBase::progressRangeChanged, &dialog,
                     &QProgressDialog::setRange);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&](int value) {
        if (dialog.isVisible()) {
            dialog.setValue(value);
        }
    });
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &waitLoop, &QEventLoop::quit);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    watcher.setFuture(
        QtConcurrent::run([work = std::move(work)](QPromise<std::exception_ptr>& promise) {
            try {
                work([&](int done, int total) {
                    promise.setProgressRange(0, total);
                    promise.setProgressValue(done);
                    return !promise.isCanceled();
                });
            } catch (...) {
                promise.addResult(std::current_exception());
            }
        }));

    QTimer::singleShot(dialogDelay, &waitLoop, &QEventLoop::quit);
    waitLoop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.isFinished() && dialog.exec() != QDialog::Accepted) {
        watcher.cancel();
        return false;
    }
    if (watcher.future().resultCount() > 0) {
        std::rethrow_exception(watcher.result());
    }
    return true;
}

} // namespace upstage
