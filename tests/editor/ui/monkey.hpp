#pragma once

#include "support/random.hpp"

#include <QDialog>
#include <QMainWindow>
#include <QSet>
#include <QTimer>

#include <functional>

class QFileDialog;

namespace support {

/// Operates a window at random, through input events and its menus, and answers whatever opens. It
/// names no file outside `folder`.
class Monkey : public QObject {
public:
    /// `note` is called with each action before it happens.
    Monkey(QMainWindow& window, QString folder, std::uint64_t seed,
           std::function<void(const QString&)> note);

    /// Performs one click, drag, key or command. `favourite` gets most of the clicks.
    void act(QWidget* favourite);
    void press(const QString& keys);
    /// Returns once no dialog or menu holds the input.
    void settle();

private:
    void actOn(QWidget& top, QWidget* favourite);
    void useMouse(QWidget& widget);
    void useField(QWidget& widget);
    void runCommand();
    void answer();
    void answerFiles(QFileDialog& dialog);
    QPoint pointIn(QWidget& widget);

    QMainWindow& window_;
    QString folder_;
    Random random_;
    std::function<void(const QString&)> note_;
    QTimer watch_;
    /// The dialogs that are being answered. An answer may open another dialog.
    QSet<const QWidget*> answering_;
};

} // namespace support
