#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Message boxes whose text is never taken for markup.
namespace upstage {

void showError(QWidget* parent, const QString& what, const QString& detail);

/// Runs `work`. If that throws FileError, says that `what` and why, and gives false.
bool attempt(QWidget* parent, const QString& what, const std::function<void()>& work);

/// Gives the index of the answer. Enter gives the first and Esc the last.
int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers);

} // namespace upstage
