#pragma once

// These functions run long work in the background, with a progress dialog.

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace upstage {

/// The work calls this to report its progress. It returns false after the user has cancelled.
using Progress = std::function<bool(int done, int total)>;

/// Runs `work` on another thread, and shows a progress dialog if it takes long. Returns false if
/// the user cancels, and rethrows any exception from `work`. Cancelling does not wait for the
/// thread, so `work` must own all that it uses and must change nothing else.
bool runWithProgress(QWidget* parent, const QString& label,
                     std::function<void(const Progress&)> work);

/// Works like `runWithProgress` and returns the result, or no value if the user cancels.
template <typename Work>
auto computeWithProgress(QWidget* parent, const QString& label, Work work) {
    using Result = std::optional<decltype(work(Progress()))>;
    const auto result = std::make_shared<Result>();
    const bool finished =
        runWithProgress(parent, label, [result, work = std::move(work)](const Progress& progress) {
            result->emplace(work(progress));
        });
    return finished ? std::move(*result) : Result();
}

} // namespace upstage
