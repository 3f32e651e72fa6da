#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace upstage {

/// Work calls this to tell how far it has come. It gives false once the designer has cancelled.
using Progress = std::function<bool(int done, int total)>;

/// Runs `work` on another thread, with a progress dialog if it takes long. Gives false if it was
/// cancelled, and throws what it throws. Cancelling does not wait, so the work must own all that it
/// uses and change nothing else.
bool runWithProgress(QWidget* parent, const QString& label,
                     std::function<void(const Progress&)> work);

/// The same for work with a result.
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
