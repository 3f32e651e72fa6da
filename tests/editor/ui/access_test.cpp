#include "editor/ui/editor_fixture.hpp"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace upstage {
namespace {

class AccessTest : public EditorTest {
protected:
    /// Qt fires none of the commands that share a key.
    void expectNoKeyTwice() {
        QMap<QString, QStringList> users;
        for (const QAction* action : window->findChildren<QAction*>()) {
            if (action->isEnabled() && action->shortcutContext() != Qt::WidgetShortcut) {
                for (const QKeySequence& key : action->shortcuts()) {
                    users[key.toString()] << action->text();
                }
            }
        }
        for (const QAction* menu : window->menuBar()->actions()) {
            users[QKeySequence::mnemonic(menu->text()).toString()] << menu->text();
        }
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && !button->shortcut().isEmpty()) {
                users[button->shortcut().toString()] << button->text();
            }
        }
        EXPECT_GT(users.size(), 20);
        for (const QStringList& sharing : users) {
            EXPECT_EQ(sharing.size(), 1) << sharing.join(", ");
        }
    }
};

void expectOwnMnemonics(const QList<QAction*>& items) {
    QSet<QKeySequence> taken;
    for (const QAction* item : items) {
        if (!item->isSeparator()) {
            const QKeySequence key = QKeySequence::mnemonic(item->text());
            EXPECT_FALSE(key.isEmpty() || taken.contains(key)) << item->text();
            taken << key;
        }
        if (item->menu() != nullptr) {
            expectOwnMnemonics(item->menu()->actions());
        }
    }
}

TEST_F(AccessTest, EveryMenuItemHasALetterOfItsOwnAndNoKeyMeansTwoThings) {
    launch();
    expectOwnMnemonics(window->menuBar()->actions());
    expectNoKeyTwice();

    launchExample();
    command("add tile layer");
    press("S");
    select({"hero", "taxi"});
    expectNoKeyTwice();
    select({"carrier"});
    press("F5");
    ASSERT_TRUE(level().walking());
    expectNoKeyTwice();
    press("Alt+8");
    press("Esc");
    EXPECT_FALSE(level().walking());
}

TEST_F(AccessTest, AltAndADigitEntersEachDockAndTabReachesAllOfIt) {
    launchExample();
    clickRow("Pins", 0);
    int digit = 0;
    for (const char* name :
         {"Props", "Layers", "Objects", "Inspector", "Order", "Pins", "Problems", "Audit"}) {
        SCOPED_TRACE(name);
        auto* dock = window->findChild<QDockWidget*>(name);
        dock->close();
        press("Alt+" + QString::number(++digit));
        QSet<QWidget*> visited;
        while (dock->widget()->isAncestorOf(QApplication::focusWidget()) &&
               !visited.contains(QApplication::focusWidget())) {
            visited << QApplication::focusWidget();
            press("Tab");
        }
        EXPECT_FALSE(visited.isEmpty());
        for (QWidget* widget : dock->widget()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && widget->focusProxy() == nullptr &&
                widget->focusPolicy() != Qt::NoFocus && widget->focusPolicy() != Qt::ClickFocus) {
                EXPECT_TRUE(visited.contains(widget))
                    << widget->metaObject()->className() << " " << widget->accessibleName();
            }
        }
    }
    press("Alt+0");
    EXPECT_TRUE(canvas().hasFocus());
}

TEST_F(AccessTest, APropIsFoundPlacedAndMovedWithoutAPointer) {
    launchExample();
    press("Alt+1");
    type("no such prop");
    press("Return");
    EXPECT_EQ(steps(), 0);
    press("Ctrl+A");
    type("hydr");
    press("Return");
    ASSERT_EQ(selection().size(), 1);
    const Object placed = object(selection().front());
    EXPECT_EQ(placed.prop, "street/hydrant");
    EXPECT_TRUE(canvas().camera().visibleArea().contains(level().scene().boundsOf(placed.id)));
    press("Right");
    EXPECT_EQ(object(placed.id).at.x, placed.at.x + 1);

    command("y-sort");
    EXPECT_EQ(workspace->options().preview, Preview::Point);
    command("fit shapes for all");
    EXPECT_EQ(window->statusBar()->currentMessage(), "Every listed prop has a shape.");
}

TEST_F(AccessTest, EveryDockFitsOnALaptopScreen) {
    // What a title bar and a task bar leave of 1366 by 768.
    const QSize room(1366, 690);
    launchExample("market");
    select({"hero"});
    press("F6");
    window->resize(room);
    ASSERT_TRUE(eventually([&] { return rows("Findings").size() == 4; }));
    clickRow("Findings", 3);
    const auto& findings = find<QAbstractItemView>("Findings");
    EXPECT_TRUE(findings.viewport()->rect().contains(
        findings.visualRect(findings.model()->index(0, 0)).topLeft()));
    auto& pages = find<QTabBar>("Inspector page");
    for (int page = 0; page < pages.count(); ++page) {
        pages.setCurrentIndex(page);
        settle();
        EXPECT_EQ(window->size(), room);
    }
    EXPECT_GE(canvas().width(), 640);
    EXPECT_GE(canvas().height(), 320);
    EXPECT_LE(window->findChild<QToolBar*>("Toolbar")->sizeHint().width(), room.width());
    press("F5");
    EXPECT_TRUE(eventually([] { return find<QLabel>("Audit status").text().contains("walk"); }));
    press("F5");
    press("F4");
    EXPECT_EQ(find("shapeMode").window()->size().expandedTo(room), room);
}

TEST_F(AccessTest, AnEmptyCheckBoxShowsInTheDarkTheme) {
    launch();
    command("theme dark");
    QCheckBox box;
    const QImage look = box.grab().toImage();
    int lightest = 0;
    for (int x = 0; x < look.width(); ++x) {
        lightest = std::max(lightest, look.pixelColor(x, look.height() / 2).lightness());
    }
    EXPECT_GT(lightest, window->palette().window().color().lightness() + 60);
    command("theme system");
}

} // namespace
} // namespace upstage
