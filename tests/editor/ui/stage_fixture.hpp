#pragma once

#include "editor/ui/editor_fixture.hpp"

#include <QAbstractButton>
#include <QPainter>
#include <QTabBar>

namespace upstage {

/// Builds stages from nothing, with the docks as a designer has them.
class StageTest : public EditorTest {
protected:
    StageTest() { keepsDocksOpen = false; }

    /// Starts an empty top-down level, with its origin in the middle of the canvas.
    void startLevel() {
        launch();
        command("new top-down level");
        canvas().moveCamera([](Camera& camera) {
            camera.setZoom(2, {});
            camera.centreOn({});
        });
    }

    /// Makes a prop of one colour, and places it.
    QString place(const QString& name, QPoint pixel, QRgb colour = 0xFFC0'4020) {
        dropFiles({scratch.write(name + ".png", support::plainImage({20, 24}, colour))}, pixel);
        canvas().setFocus();
        return selection().value(0);
    }

    /// Writes 8 x 4 tiles of 32 pixels. Each has a colour of its own.
    QString writeTileset() const {
        QImage sheet = support::plainImage({256, 128}, 0);
        QPainter painter(&sheet);
        for (int tile = 0; tile < 32; ++tile) {
            const QPoint corner(tile % 8 * 32, tile / 8 * 32);
            painter.fillRect(QRect(corner, QSize(32, 32)),
                             QColor::fromHsv(tile * 67 % 360, 200, 220));
            painter.fillRect(QRect(corner + QPoint(3 + tile % 5, 5 + tile % 7), QSize(3, 3)),
                             Qt::black);
        }
        painter.end();
        return scratch.write("land.png", sheet);
    }

    void sliceTileset() {
        onDialog([](QWidget&) { press("Return"); });
        dropFiles({writeTileset()}, {});
        ASSERT_TRUE(eventually([&] { return level().tileGrid() != nullptr; }));
        canvas().setFocus();
    }

    static void showPage(const QString& bar, const QString& title) {
        auto& tabs = find<QTabBar>(bar);
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.tabText(index) == title) {
                support::click(tabs, tabs.tabRect(index).center());
            }
        }
        settle();
    }

    static void pressButton(const QString& text) {
        for (QWidget* widget : QApplication::allWidgets()) {
            if (auto* button = qobject_cast<QAbstractButton*>(widget);
                button != nullptr && button->isVisible() && button->text().remove(u'&') == text) {
                support::click(*button, {8, button->height() / 2});
                settle();
                return;
            }
        }
        ADD_FAILURE() << "no button says " << text;
    }

    const Marker& marker() { return *document().marker(level().selection().markers().at(0)); }
    ToolKind tool() const { return workspace->options().tool; }
};

} // namespace upstage
