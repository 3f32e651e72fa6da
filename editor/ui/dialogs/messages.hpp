#pragma once

// These functions show message boxes. Their text is never read as markup.

#include <QStringList>

#include <functional>

class QWidget;

/// Shows an error. `what` says what failed, and `detail` says why.
namespace upstage {

void showError(QWidget* parent, const QString& what, const QString& detail);

/// Runs `work`. If it throws FileError or runs out of memory, shows `what` with the cause and
/// returns false.
bool attempt(QWidget* parent, const QString& what, const std::function<void()>& work);

/// Asks a question and returns the index of the answer. Enter chooses the first answer and Esc the
/// last.
int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers);

} // namespace upstage
