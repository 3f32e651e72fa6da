#include "editor/ui/editor_fixture.hpp"

#include "model/properties.hpp"
#include "ui/docks/cycle_diagram.hpp"

#include <QAbstractButton>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PanelTest : public EditorTest {
protected:
    void SetUp() override { launchExample(); }

    static void openPage(int page) {
        auto& pages = find<QTabBar>("Inspector page");
        support::click(pages, pages.tabRect(page).center());
        settle();
    }

    static void setProperty(int row, const QString& text) {
        clickRow("Custom properties", row, 1);
        press("Ctrl+A");
        type(text);
        press("Return");
    }

    QStringList labels() {
        QStringList texts;
        for (const QLabel* label : window->findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts;
    }

    /// Lines up hero, taxi and coupe from near to far, and selects the hero and the coupe.
    void makeACycle() {
        select({"carrier", "barrel", "hand"});
        press("Del");
        select({"coupe"});
        enter("X", "130");
        enter("Z (depth)", "80");
        select({"hero"});
        enter("X", "110");
        enter("Z (depth)", "46");
        select({"hero", "coupe"});
    }
};

TEST_F(PanelTest, TheInspectorEditsOneObjectOrMany) {
    select({"hero"});
    enter("Y (height)", "7");
    enter("Id", "<b>R&D</b>");
    EXPECT_EQ(object("<b>R&D</b>").at, (Vec3{160, 7, 56}));
    enter("Id", "taxi");
    EXPECT_THAT(selection(), ElementsAre("<b>R&D</b>"));

    clickAt(pixelOf("taxi"), Qt::ShiftModifier);
    EXPECT_EQ(find<QSpinBox>("Y (height)").text(), "");
    EXPECT_EQ(find<QLabel>("reason").textFormat(), Qt::PlainText);
    enter("Y (height)", "0");
    enter("Z (depth)", "30");
    support::click(find("Flip"), {8, find("Flip").height() / 2});
    for (const QString& id : selection()) {
        EXPECT_EQ(std::tuple(object(id).at.y, object(id).at.z, object(id).flipX),
                  std::tuple(0, 30, true));
    }
    choose("Layer", "Ground");
    EXPECT_EQ(document().locate("taxi")->layer, 0);
}

TEST_F(PanelTest, CustomPropertiesAreTypedAndTakeDefaultsFromTheProp) {
    select({"crate-1"});
    openPage(1);
    choose("Type", "int");
    enter("New property", "hits");
    setProperty(0, "3");
    const Json::Members three{{"hits", 3}};
    EXPECT_TRUE(document().prop("street/crate")->properties == three);

    openPage(0);
    EXPECT_THAT(rows("Custom properties", 1), ElementsAre("3"));
    setProperty(0, "many");
    EXPECT_THAT(object("crate-1").properties, IsEmpty());
    EXPECT_EQ(workspace->options().tool, ToolKind::Select) << "M is also the key of a tool";
    clickRow("Custom properties", 0);
    setProperty(0, "9");
    EXPECT_EQ(plainValue(object("crate-1").properties.at(0).value), 9);
    clickAt(pixelOf("crate-3"), Qt::ShiftModifier);
    EXPECT_THAT(rows("Custom properties", 1), ElementsAre("(mixed)"));
    clickRow("Custom properties", 0);
    support::click(find("Remove the property, or go back to its default"));
    settle();
    EXPECT_THAT(rows("Custom properties", 1), ElementsAre("3"));
}

TEST_F(PanelTest, HintsForTiledAreHiddenAndSurviveAnEdit) {
    Object crate = object("crate-1");
    crate.properties = {{"hits", 3}, {"tiled:type:hits", "Damage"}};
    document().commit({}, {edit::ChangeObjects{{crate}}});
    select({"crate-1"});
    EXPECT_THAT(rows("Custom properties"), ElementsAre("hits"));
    setProperty(0, "4");
    const Json::Members edited{{"hits", 4}, {"tiled:type:hits", "Damage"}};
    EXPECT_TRUE(object("crate-1").properties == edited);
}

TEST_F(PanelTest, TheInspectorSetsUpTheLevelAndRenamesProps) {
    openPage(3);
    choose("View", "Oblique");
    choose("Grid", "Hexagonal");
    enter("Cell width", "24");
    enter("Width", "600");
    const LevelSettings& settings = document().level().settings;
    EXPECT_EQ(settings.view, View::Oblique);
    EXPECT_TRUE(settings.grid ==
                (TileGrid{.kind = TileGrid::Kind::Hexagonal, .size = {24, 16}, .side = 8}));
    EXPECT_EQ(settings.bounds, QRect(0, -304, 600, 304));
    select({"taxi"});
    openPage(1);
    enter("Prop name", "cab");
    EXPECT_EQ(object("taxi").prop, "street/cab");
}

TEST_F(PanelTest, LayersAreAddedRenamedMovedHiddenAndLocked) {
    const QPoint pixel = pixelOf("taxi");
    const QRgb paint = colourAt(pixel);
    clickRow("Layers", 0, 2);
    EXPECT_NE(colourAt(pixel), paint);
    clickRow("Layers", 0, 2);
    clickRow("Layers", 0, 3);
    clickAt(pixel);
    EXPECT_THAT(selection(), IsEmpty());
    QTest::keyClick(&find("Opacity"), Qt::Key_PageDown);
    QTest::keyClick(&find("Opacity"), Qt::Key_PageDown);
    EXPECT_EQ(document().layer(1).settings.opacity, 0.8);
    EXPECT_NE(colourAt(pixel), paint);
    choose("Sort mode", "Point");
    EXPECT_TRUE(isBehind("before-wall", "wall"));

    press("Ctrl+Shift+N");
    clickRow("Layers", 0);
    press("F2");
    type("Rain");
    press("Return");
    press("Ctrl+Shift+Down");
    EXPECT_THAT(rows("Layers"), ElementsAre("Street", "Rain", "Ground"));
    command("remove layer");
    EXPECT_THAT(rows("Layers"), ElementsAre("Street", "Ground"));
}

TEST_F(PanelTest, TheOutlinerSearchesAndSharesTheSelection) {
    press("Alt+3");
    type("crate");
    ASSERT_EQ(rows("Objects").size(), 4);
    const QStringList crates = rows("Objects");
    clickRow("Objects", 1);
    clickRow("Objects", 2, 0, Qt::ControlModifier);
    EXPECT_EQ(selection(), crates.mid(1, 2));
    press("Del");
    EXPECT_THAT(rows("Objects"), ElementsAre(crates[0], crates[3]));
    select({crates[3]});
    EXPECT_TRUE(find<QAbstractItemView>("Objects").selectionModel()->isRowSelected(1));
}

TEST_F(PanelTest, ThreeObjectsArePinnedAsCharacterHeldObjectAndHand) {
    clickRow("Pins", 0);
    clickRow("Pins", 1, 0, Qt::ShiftModifier);
    press("Del");
    EXPECT_THAT(rows("Pins"), IsEmpty());
    EXPECT_NE(document().object("barrel"), nullptr);

    select({"barrel", "carrier", "hand"});
    choose("Character", "carrier");
    support::click(find("Pin in this order"));
    EXPECT_THAT(rows("Pins"), ElementsAre("carrier", "barrel"));
    EXPECT_TRUE(isBehind("barrel", "hand"));
    clickRow("Pins", 1);
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
        if (button->text() == "Reverse Pin") {
            support::click(*button);
        }
    }
    EXPECT_TRUE(isBehind("hand", "barrel"));
}

TEST_F(PanelTest, APinThatWouldCloseACycleAsksFirst) {
    makeACycle();
    EXPECT_EQ(labels().filter("Would close a cycle through").size(), 1);
    EXPECT_TRUE(labels().contains("Closes no cycle."));
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
    answerMessage("Cancel");
    press("Ctrl+P");
    EXPECT_THAT(rows("Pins"), IsEmpty());
}

TEST_F(PanelTest, ACycleIsReportedShownAndFixed) {
    makeACycle();
    support::click(find("Pin coupe in front"));
    settle();
    const QString sentence = rows("Problems").value(0);
    EXPECT_TRUE(sentence.contains("a pin puts hero behind coupe")) << sentence;
    EXPECT_TRUE(sentence.contains(QRegularExpression("was dropped, which costs [1-9]")))
        << sentence;

    support::drag(canvas(), {900, 20}, {20, 20}, {}, Qt::MiddleButton);
    clickRow("Problems", 0);
    EXPECT_TRUE(canvas().camera().visibleArea().contains(level().scene().boundsOf("taxi")));
    auto& diagram = find<CycleDiagram>("Cycle diagram");
    support::click(diagram, diagram.thumbnailRect(1).center());
    EXPECT_THAT(selection(), ElementsAre(level().shownProblem()->cycle[1].id));

    const QStringList fixes = rows("Fixes");
    ASSERT_EQ(fixes.size(), 4);
    for (int fix = 0; fix < fixes.size(); ++fix) {
        clickRow("Problems", 0);
        clickRow("Fixes", fix);
        EXPECT_FALSE(rows("Problems").contains(sentence)) << fixes[fix];
        press("Ctrl+Z");
        EXPECT_EQ(rows("Problems").value(0), sentence);
    }
}

TEST_F(PanelTest, CopyingInAListWithNoCurrentRowIsHarmless) {
    const QList<QAbstractItemView*> lists = window->findChildren<QAbstractItemView*>();
    ASSERT_GT(lists.size(), 7);
    for (QAbstractItemView* list : lists) {
        QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
        EXPECT_FALSE(list->model()->data({}).isValid()) << list->accessibleName();
    }
}

TEST_F(PanelTest, APinWithoutEffectCanBeDeleted) {
    select({"taxi", "coupe"});
    press("Ctrl+P");
    EXPECT_TRUE(rows("Problems").value(0).contains("has no effect"));
    clickRow("Problems", 0);
    clickRow("Fixes", 0);
    EXPECT_EQ(rows("Pins").size(), 2);
}

} // namespace
} // namespace upstage
