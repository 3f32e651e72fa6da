#include "editor/ui/editor_fixture.hpp"

#include "editor/support/key_pointer.hpp"
#include "scene/picking.hpp"
#include "ui/docks/wrapping_list.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStandardItemModel>
#include <QStatusBar>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>

namespace upstage {
namespace {

class AccessibilityTest : public EditorTest {
protected:
    void pointAt(QPoint pixel) { support::pointWithKeys(canvas(), pixel); }

    /// Qt triggers none of the commands that share a shortcut.
    void expectUniqueShortcuts() {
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

void expectUniqueMnemonics(const QList<QAction*>& items) {
    QSet<QKeySequence> taken;
    for (const QAction* item : items) {
        if (!item->isSeparator()) {
            const QKeySequence key = QKeySequence::mnemonic(item->text());
            EXPECT_FALSE(key.isEmpty() || taken.contains(key)) << item->text();
            taken << key;
        }
        if (item->menu() != nullptr) {
            expectUniqueMnemonics(item->menu()->actions());
        }
    }
}

TEST_F(AccessibilityTest, MnemonicsAndShortcutsAreUnique) {
    launch();
    expectUniqueMnemonics(window->menuBar()->actions());
    expectUniqueShortcuts();

    launchExample();
    command("add tile layer");
    press("S");
    select({"hero", "taxi"});
    expectUniqueShortcuts();
    select({"carrier"});
    press("F5");
    ASSERT_TRUE(level().walking());
    expectUniqueShortcuts();
    press("Alt+8");
    press("Esc");
    EXPECT_FALSE(level().walking());
}

TEST_F(AccessibilityTest, AltAndADigitFocusEachDockAndTabReachesEveryWidget) {
    launchExample();
    clickRow("Pins", 0);
    int digit = 0;
    for (const char* name :
         {"Props", "Layers", "Objects", "Inspector", "Order", "Pins", "Problems", "Audit"}) {
        SCOPED_TRACE(name);
        auto* dock = window->findChild<QDockWidget*>(name);
        dock->close();
        press("Alt+" + QString::number(++digit));
        if (digit == 1) {
            press("Shift+Backtab"); // The palette's tabs come before its search field.
        }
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

TEST_F(AccessibilityTest, APropIsFoundPlacedAndMovedWithoutAPointer) {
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

TEST_F(AccessibilityTest, EveryDockFitsOnALaptopScreen) {
    // This is the space that a title bar and a task bar leave on a screen of 1366 by 768.
    const QSize room(1366, 690);
    launchExample("market");
    select({"hero"});
    press("F6");
    window->resize(room);
    ASSERT_TRUE(eventually([&] { return rows("Findings").size() == 4; }));
    clickRow("Findings", 3);
    auto& findings = find<QAbstractItemView>("Findings");
    EXPECT_TRUE(findings.viewport()->rect().contains(
        findings.visualRect(findings.model()->index(0, 0)).topLeft()));
    auto& pages = find<QTabBar>("Inspector page");
    for (int page = 0; page < pages.count(); ++page) {
        pages.setCurrentIndex(page);
        settle();
        EXPECT_EQ(window->size(), room);
    }
    press("Alt+3");
    auto& objects = find<QAbstractItemView>("Objects");
    EXPECT_LT(objects.visualRect(objects.model()->index(0, 2)).right(),
              objects.viewport()->width());
    EXPECT_GE(canvas().width(), 640);
    EXPECT_GE(canvas().height(), 320);
    EXPECT_LE(window->findChild<QToolBar*>("Toolbar")->sizeHint().width(), room.width());
    press("F5");
    EXPECT_TRUE(eventually([] { return find<QLabel>("Audit status").text().contains("walk"); }));
    press("F5");
    press("F4");
    EXPECT_EQ(find("shapeMode").window()->size().expandedTo(room), room);
}

TEST_F(AccessibilityTest, AnEmptyCheckBoxShowsInTheDarkThemeAndOnADarkSystem) {
    const auto contrast = [] {
        QCheckBox box;
        const QImage look = box.grab().toImage();
        int lightest = 0;
        for (int x = 0; x < look.width(); ++x) {
            lightest = std::max(lightest, look.pixelColor(x, look.height() / 2).lightness());
        }
        return lightest - box.palette().window().color().lightness();
    };
    launch();
    command("theme dark");
    EXPECT_GT(contrast(), 60);
    const QPalette dark = QApplication::palette();
    command("theme system");

    const QPalette light = QApplication::palette();
    QApplication::setStyle("Fusion");
    QApplication::setPalette(dark);
    EXPECT_LT(contrast(), 60);
    launch();
    EXPECT_GT(contrast(), 60);
    command("theme light");
    command("theme system");
    EXPECT_EQ(QApplication::palette().window(), dark.window());
    EXPECT_GT(contrast(), 60);
    QApplication::setPalette(light);
}

TEST_F(AccessibilityTest, TheKeysPlaceAnObjectAndPutItInASocket) {
    launchExample();
    press("K");
    press("Alt+1");
    type("hydr");
    press("Return");
    EXPECT_EQ(steps(), 0);
    pointAt({180, -20});
    press("Return");
    const QString id = selection().value(0);
    EXPECT_EQ(object(id).prop, "street/hydrant");
    EXPECT_EQ(object(id).at, (Vec3{180, 0, 20}));

    press("S");
    pointAt(pixelOf(id));
    press("Space");
    press("Shift+Left");
    EXPECT_EQ(object(id).at.x, 172);
    press("Esc");
    EXPECT_EQ(object(id).at.x, 180);

    const SocketSpot grip = socketsIn(level().scene(), level().scene().boundsOf("hero"), {}).at(0);
    press("Shift+Right");
    press("Space");
    pointAt(onScreen(grip.position));
    support::mouse(QTest::MouseMove, canvas(), {5, 5});
    press("Space");
    EXPECT_EQ(object(id).heldBy, grip.hold);
    EXPECT_EQ(steps(), 2);

    pointAt(pixelOf("taxi"));
    press("Shift+Return");
    EXPECT_THAT(selection(), testing::ElementsAre(id, "taxi"));
    press("Esc");
    press("Left");
    EXPECT_EQ(object("taxi").at.x, 79);
}

TEST_F(AccessibilityTest, TheViewFollowsTheKeyboardPointerUntilTheMouseClicks) {
    launchExample();
    press("K");
    const QPoint far = canvas().camera().visibleArea().topRight() + QPoint(30, -30);
    pointAt(far);
    EXPECT_TRUE(canvas().camera().visibleArea().contains(far));
    press("+");
    EXPECT_EQ(canvas().pointer()->pixel(), far);
    press("Ctrl+/");
    EXPECT_TRUE(canvas().camera().visibleArea().contains(canvas().pointer()->pixel()));
    select({"hero"});
    press("Left");
    EXPECT_EQ(object("hero").at.x, 159);
}

TEST_F(AccessibilityTest, TheManualOpensInTheEditorAndFollowsItsLinks) {
    launch();
    press("F1");
    auto& page = find<QTextBrowser>("Page");
    EXPECT_EQ(page.document()->begin().text(), "The editor");
    EXPECT_EQ(rows("Pages").size(), QDir(UPSTAGE_SOURCE_DIR "/docs", "*.md").count());
    const auto follow = [&](const QString& words) {
        ASSERT_TRUE(page.find(words)) << words;
        QTextCursor inside = page.textCursor();
        inside.setPosition(inside.selectionStart() + 2);
        support::click(*page.viewport(), page.cursorRect(inside).center());
        settle();
    };
    follow("proposes a shape");
    EXPECT_EQ(find<QAbstractItemView>("Pages").currentIndex().data(), "The prop editor");
    EXPECT_EQ(page.cursorForPosition({30, 8}).block().text(), "Fit Shape");
    const auto picture =
        page.document()
            ->resource(QTextDocument::ImageResource, QUrl("images/prop-editor.png"))
            .value<QImage>();
    EXPECT_THAT(picture.width(), testing::AllOf(testing::Gt(400), testing::Lt(page.width())));
    ASSERT_TRUE(eventually([&] { return page.hasFocus(); }));
    press("Alt+Left");
    EXPECT_EQ(page.document()->begin().text(), "The editor");
    press("Ctrl+F");
    type("backdrop");
    press("Return");
    EXPECT_EQ(page.textCursor().selectedText(), "backdrop");

    clickRow("Pages", static_cast<int>(rows("Pages").indexOf("Putting a level in a game")));
    follow("sortcore.h");
    EXPECT_TRUE(page.toPlainText().contains("#include <stdint.h>")) << page.toPlainText().left(200);

    clickRow("Pages", 0);
    window->activateWindow();
    ASSERT_TRUE(
        eventually([&] { return QGuiApplication::focusWindow() == window->windowHandle(); }));
    command("theme dark");
    EXPECT_EQ(page.document()->find("audit").charFormat().foreground(), window->palette().link());
    command("theme system");
}

TEST_F(AccessibilityTest, LabelsAtOnePointAreStacked) {
    QImage sheet(100, 100, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    OverlayPainter overlay(painter, {});
    const int above = 80 - painter.fontMetrics().height() - 3;
    overlay.stackedLabel({50, 80}, "stall", overlay_colour::cycle, {});
    EXPECT_EQ(qAlpha(sheet.pixel(50, above)), 0);
    overlay.stackedLabel({52, 80}, "hero", overlay_colour::cycle, {});
    EXPECT_GT(qAlpha(sheet.pixel(50, above)), 200);
}

TEST_F(AccessibilityTest, ASentenceInAListIsNeverCutOff) {
    QStandardItemModel model;
    model.appendRow(new QStandardItem(icon("check"),
                                      "Remove the pin “hero behind lamp”: from 124 pixels to 0"));
    const std::unique_ptr<QListView> list(wrappingList("Sentences", model));
    list->show();
    const auto look = [&](Qt::TextElideMode mode) {
        list->setTextElideMode(mode);
        return list->grab().toImage();
    };
    for (int width = 150; width < 450; ++width) {
        list->resize(width, 100);
        list->doItemsLayout();
        EXPECT_TRUE(look(Qt::ElideRight) == look(Qt::ElideNone)) << width;
    }
}

} // namespace
} // namespace upstage
