#include "editor/ui/editor_fixture.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QCheckBox>
#include <QTabBar>

namespace upstage {
namespace {

class CuttingTest : public EditorTest {
protected:
    qint64 overlayPixels() {
        const QImage shown = picture().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(shown.constBits()),
                               shown.sizeInBytes() / 4);
        return std::ranges::count(pixels, overlay_colour::cut.rgb());
    }
};

TEST_F(CuttingTest, ANewLevelCutsAndAnOldOneDoesNot) {
    launchExample();
    EXPECT_FALSE(document().level().settings.cutting);
    press("Ctrl+N");
    EXPECT_TRUE(document().level().settings.cutting);
}

TEST_F(CuttingTest, TheInspectorSwitchesCuttingAndAKeyShowsTheCuts) {
    launchExample("alley");
    const QPoint shin(216, -36);
    const QImage cut = picture();
    clickAt(shin);
    EXPECT_EQ(selection(), QStringList{"pen"});
    press("Escape");
    EXPECT_EQ(overlayPixels(), 0);
    press("H");
    EXPECT_GT(overlayPixels(), 20);

    auto& pages = find<QTabBar>("Inspector page");
    support::click(pages, pages.tabRect(3).center());
    auto& box = find<QCheckBox>("Cut sprites");
    support::click(box, {8, box.height() / 2});
    EXPECT_FALSE(document().level().settings.cutting);
    EXPECT_EQ(overlayPixels(), 0);
    EXPECT_NE(colourAt(shin), cut.pixel(at(shin)));
    press("Alt+0");
    press("Ctrl+Z");
    EXPECT_GT(overlayPixels(), 20);
}

} // namespace
} // namespace upstage
