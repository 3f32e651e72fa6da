#include "editor/ui/monkey.hpp"

#include "ui/window/commands.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QTest>
#include <QWindow>

namespace support {
namespace {

constexpr std::array monkeyKeys{
    "Left",   "Right",  "Up",     "Down",   "Shift+Left", "Shift+Up", "PgUp",        "PgDown",
    "Home",   "End",    "Return", "Esc",    "Space",      "Tab",      "Del",         "Backspace",
    "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+C",     "Ctrl+X",   "Ctrl+V",      "Ctrl+D",
    "Ctrl+S", "F2",     "F4",     "F5",     "F6",         "Alt+Left", "Ctrl+Shift+Z"};
/// None of these texts can lead a path out of its folder.
constexpr std::array monkeyTexts{"",     "0",     "1",    "-1",     "7",   "40",  "255", "-300",
                                 "1.5",  "crate", "hand", "a b",    "<b>", "%1",  "&",   "#",
                                 "true", " ",     "own",  "999999", "[*]", "\"x", "@",   "hero"};

/// Returns the names of the widget and of its parents.
QString whereIs(const QWidget* widget) {
    QStringList names;
    for (; widget != nullptr && names.size() < 2; widget = widget->parentWidget()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        names << (!widget->accessibleName().isEmpty() ? widget->accessibleName()
                  : button != nullptr                 ? button->text() + button->toolTip()
                                                      : widget->metaObject()->className());
    }
    return names.join(u" in ");
}

bool takesInput(const QWidget* widget) {
    const bool isContainer = widget->layout() != nullptr && widget->focusPolicy() == Qt::NoFocus;
    return widget->isEnabled() && !widget->visibleRegion().isEmpty() && !isContainer &&
           (widget->focusPolicy() != Qt::NoFocus || widget->hasMouseTracking() ||
            widget->inherits("QAbstractButton") || widget->inherits("QTabBar")) &&
           !widget->inherits("QDockWidgetTitleButton") && !widget->inherits("QMenuBar") &&
           !widget->inherits("QScrollArea");
}

/// Returns whether the dialog takes a path. Typing there could name files anywhere.
bool asksForPath(const QWidget& dialog) {
    return std::ranges::any_of(dialog.findChildren<QLineEdit*>(), [](const QLineEdit* field) {
        return field->accessibleName() == "Folder" || field->accessibleName() == "Output";
    });
}

void activate(QWidget& top) {
    if (!top.isActiveWindow()) {
        top.activateWindow();
        QCoreApplication::processEvents();
    }
}

} // namespace

Monkey::Monkey(QMainWindow& window, QString folder, std::uint64_t seed,
               std::function<void(const QString&)> note)
    : window_(window), folder_(std::move(folder)), random_(seed), note_(std::move(note)) {
    // A timer does not fire inside its own slot, and an answer may open another dialog.
    connect(&watch_, &QTimer::timeout, this,
            [this] { QTimer::singleShot(0, this, [this] { answer(); }); });
    watch_.start(1);
}

void Monkey::act(QWidget* favourite) {
    QList<QDialog*> others = window_.findChildren<QDialog*>();
    others.removeIf([](const QDialog* other) { return !other->isVisible(); });
    if (!others.isEmpty() && random_.chance(70)) {
        QDialog* other = random_.pick(others);
        // Its largest widget is the one that shows the art.
        QList<QWidget*> views = other->findChildren<QWidget*>();
        views.removeIf([](const QWidget* view) { return !takesInput(view); });
        const auto largest = std::ranges::max_element(
            views, {}, [](const QWidget* view) { return view->width() * view->height(); });
        actOn(*other, largest == views.end() ? nullptr : *largest);
    } else if (random_.chance(25)) {
        activate(window_);
        runCommand();
    } else {
        actOn(window_, favourite);
    }
    settle();
}

void Monkey::actOn(QWidget& top, QWidget* favourite) {
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    // The toolbar's many buttons would crowd out the docks.
    const QWidget* spared = random_.chance(85) ? top.findChild<QWidget*>("Toolbar") : nullptr;
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != &top || widget->parentWidget() == spared || !takesInput(widget);
    });
    const QPointer<QWidget> widget = favourite != nullptr && random_.chance(45) ? favourite
                                     : widgets.isEmpty()                        ? nullptr
                                                         : random_.pick(widgets);
    activate(top);
    if (widget == nullptr || random_.chance(20)) {
        press(random_.chance(70) ? QString(random_.pick(monkeyKeys))
                                 : QString(QChar(u'A' + random_.between(0, 25))));
    } else if (widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox")) {
        useField(*widget);
    } else {
        auto* list = qobject_cast<QAbstractItemView*>(widget);
        useMouse(list != nullptr ? *list->viewport() : *widget);
        // A click may have begun to edit a cell.
        if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            list != nullptr && field != nullptr && !asksForPath(*field->window())) {
            useField(*field);
        }
    }
}

QPoint Monkey::pointIn(QWidget& widget) {
    QRect area = widget.visibleRegion().boundingRect();
    if (const auto* list = qobject_cast<QAbstractItemView*>(widget.parentWidget());
        list != nullptr && list->model() != nullptr && list->model()->rowCount() > 0) {
        const QModelIndex last = list->model()->index(list->model()->rowCount() - 1, 0);
        area.setBottom(std::min(area.bottom(), list->visualRect(last).bottom() + 4));
    } else if (area.height() > 200 && random_.chance(70)) {
        area -= QMargins(area.width() / 4, area.height() / 4, area.width() / 4, area.height() / 4);
    }
    return area.isEmpty() ? QPoint()
                          : QPoint{random_.between(area.left(), area.right()),
                                   random_.between(area.top(), area.bottom())};
}

void Monkey::useMouse(QWidget& widget) {
    constexpr std::array held{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    const Qt::KeyboardModifiers modifiers =
        random_.chance(25) ? random_.pick(held) : Qt::NoModifier;
    const Qt::MouseButton button = random_.chance(90)   ? Qt::LeftButton
                                   : random_.chance(75) ? Qt::RightButton
                                                        : Qt::MiddleButton;
    // Any event may destroy the widget, so compute all points first.
    std::array<QPoint, 4> points;
    for (QPoint& point : points) {
        point = widget.mapTo(widget.window(), pointIn(widget));
    }
    const QPointer<QWindow> target = widget.window()->windowHandle();
    const auto send = [&](QTest::MouseAction action, QPoint at) {
        if (target != nullptr) {
            QTest::mouseEvent(action, target, action == QTest::MouseMove ? Qt::NoButton : button,
                              modifiers, at);
        }
    };
    const bool drags = !widget.inherits("QAbstractButton") && random_.chance(45);
    const bool twice = !drags && random_.chance(15);
    note_(QStringLiteral("%1 %2 at %3, %4, button %5, modifiers %6")
              .arg(drags   ? "drag"
                   : twice ? "double-click"
                           : "click",
                   whereIs(&widget))
              .arg(points[0].x())
              .arg(points[0].y())
              .arg(button)
              .arg(modifiers.toInt(), 0, 16));
    send(QTest::MouseMove, points[0]);
    if (!drags) {
        send(twice ? QTest::MouseDClick : QTest::MouseClick, points[0]);
        return;
    }
    send(QTest::MousePress, points[0]);
    for (std::size_t next = 1; next < points.size(); ++next) {
        send(QTest::MouseMove, points[next]);
        if (random_.chance(8)) {
            press(random_.chance(5) ? "Ctrl+W" : random_.pick(monkeyKeys));
        }
    }
    send(QTest::MouseRelease, points.back());
}

void Monkey::useField(QWidget& widget) {
    const QString text = random_.pick(monkeyTexts);
    note_("type '" + text + "' in " + whereIs(&widget));
    widget.setFocus();
    press("Ctrl+A");
    press("Backspace");
    for (const QChar letter : text) {
        if (const QWidget* field = QApplication::focusWidget();
            field != nullptr && !asksForPath(*field->window())) {
            QTest::keyClick(field->window()->windowHandle(), letter.toLatin1());
        }
    }
    // Otherwise the text is still pending when the next thing happens.
    if (random_.chance(75)) {
        press("Return");
    }
}

void Monkey::press(const QString& keys) {
    const QWidget* top = QApplication::activePopupWidget() != nullptr
                             ? QApplication::activePopupWidget()
                             : QApplication::activeWindow();
    if (top != nullptr && !top->inherits("QFileDialog") && !asksForPath(*top)) {
        note_("press " + keys);
        const QKeyCombination key = QKeySequence(keys)[0];
        QTest::keyClick(top->windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void Monkey::runCommand() {
    auto entries = upstage::Commands::entriesOf(window_.menuBar()->actions());
    // Quitting ends the test, a theme outlasts it, and too many empty levels make it useless.
    const bool mayLeave = random_.chance(30);
    std::erase_if(entries, [&](const auto& entry) {
        const QString id = entry.action->objectName();
        return id == "quit" || id.startsWith("theme") ||
               (!mayLeave && (id.startsWith("new") || id == "close"));
    });
    QAction* action = random_.pick(entries).action;
    note_("command " + action->iconText());
    action->trigger();
}

void Monkey::answer() {
    const QPointer<QWidget> top = QApplication::activePopupWidget() != nullptr
                                      ? QApplication::activePopupWidget()
                                      : QApplication::activeModalWidget();
    if (top == nullptr || answering_.contains(top) || top->inherits("QProgressDialog")) {
        return;
    }
    const QWidget* key = top;
    answering_.insert(key);
    auto* dialog = qobject_cast<QDialog*>(top);
    if (auto* files = qobject_cast<QFileDialog*>(top)) {
        answerFiles(*files);
    } else if (const auto* box = qobject_cast<QMessageBox*>(top)) {
        QAbstractButton* button = random_.pick(box->buttons());
        note_("answer " + button->text() + " to " + box->text().simplified());
        button->click();
    } else if (dialog == nullptr) {
        for (int row = random_.between(0, 6); row > 0; --row) {
            press("Down");
        }
        press(random_.chance(70) ? "Return" : "Esc");
    } else if (top->inherits("upstage::CommandPalette") || top->inherits("QColorDialog") ||
               asksForPath(*top) || random_.chance(20)) {
        // The first is a second way to the commands, and the second can grab the screen.
        const bool accepts = !top->inherits("upstage::CommandPalette") && random_.chance(70);
        note_((accepts ? "accept " : "cancel ") + top->windowTitle());
        const QList<QPushButton*> buttons = top->findChildren<QPushButton*>();
        const auto confirm = std::ranges::find_if(buttons, &QPushButton::isDefault);
        accepts&& confirm != buttons.end() ? (*confirm)->click() : dialog->reject();
    } else {
        actOn(*top, nullptr);
    }
    answering_.remove(key);
}

void Monkey::answerFiles(QFileDialog& dialog) {
    const QString ending = dialog.selectedNameFilter().contains(".png")          ? ".png"
                           : dialog.selectedNameFilter().contains(".props.json") ? ".props.json"
                                                                                 : ".level.json";
    QStringList paths{folder_};
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        paths = {folder_ + "/saved" + QString::number(random_.between(0, 2)) + ending};
    } else if (dialog.fileMode() != QFileDialog::Directory) {
        paths.clear();
        // Sometimes pick a file of the wrong kind.
        for (QDirIterator file(folder_, {random_.chance(85) ? u'*' + ending : "*"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            paths << file.next();
        }
        paths.sort();
    }
    if (!paths.isEmpty() && random_.chance(80)) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(random_.pick(paths));
        note_("choose " + name->text() + " for " + dialog.windowTitle());
        const QPointer<QDialog> open = &dialog;
        open->accept();
        if (open == nullptr || !open->isVisible()) {
            return;
        }
    }
    dialog.reject();
}

void Monkey::settle() {
    do {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (QApplication::activeModalWidget() != nullptr ||
             QApplication::activePopupWidget() != nullptr);
}

} // namespace support
