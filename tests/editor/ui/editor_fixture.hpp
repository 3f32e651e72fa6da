#pragma once

#include "editor/support/input.hpp"
#include "editor/support/scratch.hpp"
#include "ui/window/main_window.hpp"

#include <QAbstractItemView>

#include <gmock/gmock.h>

#include <deque>

/// The fixture for tests of the main window.
namespace upstage {

/// The real main window, driven as a designer drives it. Points are the level's screen pixels.
class EditorTest : public testing::Test {
protected:
    EditorTest();
    ~EditorTest() override;

    /// Starts the editor, or starts it again with what it remembers.
    void launch(const QStringList& paths = {});
    /// Opens a copy of an example at 200%, and returns its path.
    QString launchExample(const QString& name = "street");

    OpenLevel& level() { return *workspace->current(); }
    Document& document() { return level().document(); }
    Canvas& canvas() { return *window->canvas(); }
    const Object& object(const QString& id);
    QStringList selection() { return level().selection().ids(); }
    int steps() { return document().history().index(); }
    bool isBehind(const QString& first, const QString& second);

    /// Returns a pixel near the object's middle at which it is in front.
    QPoint pixelOf(const QString& id);
    QPoint at(QPoint pixel) { return canvas().widgetPointOf(pixel); }
    void clickAt(QPoint pixel, Qt::KeyboardModifiers modifiers = {},
                 Qt::MouseButton button = Qt::LeftButton);
    void select(const QStringList& ids);
    void dragAt(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                Qt::MouseButton button = Qt::LeftButton);
    void dropFiles(const QStringList& paths, QPoint pixel);
    void drop(const QMimeData& mime, QPoint pixel);
    /// Returns the canvas as it is on screen.
    QImage picture();
    QRgb colourAt(QPoint pixel) { return picture().pixel(at(pixel)); }

    /// Sends keys such as "Ctrl+Z" to the widget that has the focus.
    static void press(const QString& keys);
    static void type(const QString& text);
    /// Runs a command through the command palette.
    void command(const QString& words);
    /// Returns the visible widget with this accessible name or object name.
    template <typename Widget = QWidget>
    static Widget& find(const QString& name) {
        return dynamic_cast<Widget&>(findWidget(name));
    }
    static void enter(const QString& field, const QString& text);
    static void choose(const QString& box, const QString& item);
    static void clickRow(const QString& list, int row, int column = 0,
                         Qt::KeyboardModifiers modifiers = {});
    static QStringList rows(const QString& list, int column = 0);

    /// These prepare the answer to the next dialog that opens. One that nobody answers fails the
    /// test.
    void onDialog(std::function<void(QWidget&)> answer) { answers_.push_back(std::move(answer)); }
    void answerFileDialog(const QString& path);
    void answerMessage(const QString& button);
    /// The text of the last message box.
    QString message;
    /// These two count from the next launch.
    QSize windowSize{1800, 1000};
    bool keepsDocksOpen = true;

    static void settle();
    template <typename Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 120'000);
    }

    support::Scratch scratch;
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<MainWindow> window;

private:
    static QWidget& findWidget(const QString& name);
    void answerDialog();

    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
};

} // namespace upstage
