#include "editor/ui/editor_fixture.hpp"

#include "scene/picking.hpp"
#include "ui/window/dock_layout.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>

namespace upstage {

EditorTest::EditorTest() {
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        // A timer does not fire inside its own slot, and an answer may open another dialog.
        QTimer::singleShot(0, &dialogWatch_, [this] { answerDialog(); });
    });
    dialogWatch_.start(5);
}

EditorTest::~EditorTest() {
    EXPECT_TRUE(answers_.empty()) << "a dialog that was expected did not open";
    window.reset();
}

void EditorTest::launch(const QStringList& paths) {
    window.reset();
    workspace.reset();
    workspace = std::make_unique<Workspace>(scratch.path("state"),
                                            UPSTAGE_SOURCE_DIR "/resources/examples");
    workspace->changeOptions([](ViewOptions& options) { options.animate = false; });
    window = std::make_unique<MainWindow>(*workspace);
    window->resize(windowSize);
    window->show();
    // Most tests read these docks, and should not depend on when they appear by themselves.
    QObject::connect(workspace.get(), &Workspace::currentChanged, window.get(),
                     [this, docks = window->findChild<DockLayout*>()] {
                         for (const char* name : {"Order", "Pins", "Problems"}) {
                             if (keepsDocksOpen && workspace->current() != nullptr) {
                                 docks->keepOpen(name);
                             }
                         }
                     });
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    window->start(paths);
    settle();
}

QString EditorTest::launchExample(const QString& name) {
    QString path = scratch.copyExample(name);
    launch({path});
    EXPECT_EQ(canvas().camera().zoom(), 2);
    return path;
}

const Object& EditorTest::object(const QString& id) {
    const Object* found = document().object(id);
    if (found == nullptr) {
        throw std::runtime_error("no object " + id.toStdString());
    }
    return *found;
}

bool EditorTest::isBehind(const QString& first, const QString& second) {
    QStringList order;
    for (const DrawItem& sprite : level().scene().order()) {
        order << sprite.item->id;
    }
    return order.indexOf(object(first).id) < order.indexOf(object(second).id);
}

QPoint EditorTest::pixelOf(const QString& id) {
    const QRect bounds = level().scene().boundsOf(id);
    for (int reach = 0; reach < std::max(bounds.width(), bounds.height()); ++reach) {
        for (int step = 0; step < 9; ++step) {
            const QPoint pixel = bounds.center() + QPoint(step % 3 - 1, step / 3 - 1) * reach;
            if (objectsAt(level().scene(), pixel).value(0) == id) {
                return pixel;
            }
        }
    }
    throw std::runtime_error("nothing shows of " + id.toStdString());
}

void EditorTest::clickAt(QPoint pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    support::click(canvas(), at(pixel), modifiers, button);
    settle();
}

void EditorTest::select(const QStringList& ids) {
    for (const QString& id : ids) {
        clickAt(pixelOf(id), id == ids.front() ? Qt::NoModifier : Qt::ShiftModifier);
    }
}

void EditorTest::dragAt(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                        Qt::MouseButton button) {
    support::drag(canvas(), at(from), at(to), modifiers, button);
    settle();
}

void EditorTest::dropFiles(const QStringList& paths, QPoint pixel) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData mime;
    mime.setUrls(urls);
    drop(mime, pixel);
}

void EditorTest::drop(const QMimeData& mime, QPoint pixel) {
    const QPoint point = window->canvas() != nullptr ? canvas().mapTo(window.get(), at(pixel))
                                                     : window->rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QDropEvent dropped(point, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &dropped);
    settle();
}

QImage EditorTest::picture() {
    return canvas().grab().toImage();
}

void EditorTest::press(const QString& keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    // Slow work shows a progress dialog, and nothing returns the focus afterwards.
    if (QGuiApplication::focusWindow() == nullptr && !QApplication::activeModalWidget()) {
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (qobject_cast<MainWindow*>(top) != nullptr) {
                top->activateWindow();
            }
        }
    }
    // After a dialog, the focus takes a moment to come back.
    ASSERT_TRUE(eventually([] { return QGuiApplication::focusWindow() != nullptr; }));
    QTest::keyClick(QGuiApplication::focusWindow(), key.key(), key.keyboardModifiers());
    settle();
}

void EditorTest::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void EditorTest::command(const QString& words) {
    answers_.emplace_front([words](QWidget& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
    press("Ctrl+Shift+P");
}

QWidget& EditorTest::findWidget(const QString& name) {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible() &&
            (widget->accessibleName() == name || widget->objectName() == name) &&
            !widget->inherits("QDockWidget")) {
            return *widget;
        }
    }
    throw std::runtime_error("no widget shows as " + name.toStdString());
}

void EditorTest::enter(const QString& field, const QString& text) {
    QWidget& widget = find(field);
    support::click(widget, {6, widget.height() / 2});
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    settle();
}

void EditorTest::choose(const QString& box, const QString& item) {
    auto& combo = find<QComboBox>(box);
    const int wanted = combo.findText(item);
    ASSERT_GE(wanted, 0) << item;
    for (int tries = 0; tries < combo.count() && combo.currentIndex() != wanted; ++tries) {
        QTest::keyClick(&combo, combo.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }
}

void EditorTest::clickRow(const QString& list, int row, int column,
                          Qt::KeyboardModifiers modifiers) {
    auto& view = find<QAbstractItemView>(list);
    const QModelIndex index = view.model()->index(row, column);
    ASSERT_TRUE(index.isValid()) << list << row;
    view.scrollTo(index);
    support::click(*view.viewport(), view.visualRect(index).center(), modifiers);
    settle();
}

QStringList EditorTest::rows(const QString& list, int column) {
    const QAbstractItemModel& model = *find<QAbstractItemView>(list).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts << model.index(row, column).data().toString();
    }
    return texts;
}

void EditorTest::answerFileDialog(const QString& path) {
    onDialog([path](QWidget& dialog) {
        auto* name = dynamic_cast<QFileDialog&>(dialog).findChild<QLineEdit*>("fileNameEdit");
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setFocus();
        name->setText(path); // Typing would open a list of completions, which takes the Return.
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorTest::answerMessage(const QString& button) {
    onDialog([this, button](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        EXPECT_EQ(box.textFormat(), Qt::PlainText);
        message = box.text();
        for (QAbstractButton* offered : box.buttons()) {
            if (offered->text() == button) {
                QTest::mouseClick(offered, Qt::LeftButton);
            }
        }
    });
}

void EditorTest::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr ||
        dialog->property("answered").toBool()) {
        return;
    }
    dialog->setProperty("answered", true);
    if (!answers_.empty()) {
        const auto answer = std::move(answers_.front());
        answers_.pop_front();
        dialog->activateWindow();
        // A dialog counts as active while its parent has the keyboard, so that is not enough.
        EXPECT_TRUE(
            eventually([&] { return QGuiApplication::focusWindow() == dialog->windowHandle(); }));
        answer(*dialog);
    }
    if (dialog->isVisible()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        ADD_FAILURE() << "a dialog was left open: "
                      << (box != nullptr ? box->text() : dialog->windowTitle());
        dialog->reject();
    }
    // With no window manager, nothing else returns the focus.
    window->activateWindow();
}

void EditorTest::settle() {
    for (int turn = 0; turn < 3; ++turn) {
        QCoreApplication::processEvents();
    }
}

} // namespace upstage
