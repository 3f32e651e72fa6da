#include "authoring/shape_review.hpp"
#include "editor/ui/editor_fixture.hpp"
#include "model/shape_edits.hpp"
#include "ui/prop_editor/circled_prop.hpp"
#include "ui/prop_editor/prop_editor.hpp"
#include "ui/prop_editor/review_cards.hpp"
#include "ui/prop_editor/shape_gallery.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <set>

namespace upstage {
namespace {

using testing::ElementsAre;

/// The level has a house with a sign painted on it, a crate, an accepted rock and a bare post.
class ShapeGalleryTest : public EditorTest {
protected:
    /// Its origin is at the bottom middle, and its shape is a box that is half as deep as the art.
    Prop block(const QString& name, QSize size, std::optional<int> confidence) const {
        const QString image = scratch.write(name + ".png", support::plainImage(size, 0xFFA0'6030));
        const ShapeSpec box{.min = {-size.width() / 2, 0, 0},
                            .size = {size.width(), size.height() / 2, size.height() / 2}};
        return {.name = name,
                .parts = {{.art = {image, {}, {size.width() / 2, size.height()}}, .shape = box}},
                .confidence = confidence};
    }

    Level village() const {
        Prop post = block("post", {4, 20}, {});
        post.parts.front().shape.reset();
        Level village = Level::blank(View::HeadOn);
        village.propSets = {
            {.key = "own",
             .props = {block("house", {80, 100}, 90), block("crate", {20, 20}, 60),
                       block("sign", {12, 10}, 30), block("rock", {16, 12}, {}), post}}};
        village.layers.front().objects = {{"house", "own/house", {0, 0, 0}},
                                          {"sign", "own/sign", {10, 0, 20}},
                                          {"fallen sign", "own/sign", {200, 0, 20}},
                                          {"post", "own/post", {100, 0, 0}}};
        return village;
    }

    void review(Level source) {
        launch();
        workspace->add(std::make_unique<OpenLevel>(std::move(source), LevelFiles()));
        press("F7");
        awaitGallery();
    }

    void awaitGallery() {
        const auto* gallery = window->findChild<ShapeGallery*>();
        ASSERT_NE(gallery, nullptr);
        ASSERT_TRUE(
            eventually([&] { return QGuiApplication::focusWindow() == gallery->windowHandle(); }));
    }

    const Prop& prop(const QString& name) { return *document().prop("own/" + name); }
    ShapeSpec shape(const QString& name) { return prop(name).parts.front().shape.value(); }
    static QAbstractItemView& cards() { return find<QAbstractItemView>("Shapes"); }
    static QString current() { return cards().currentIndex().data().toString(); }
    static QString caption(int row) {
        return cards().model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
    }
};

TEST_F(ShapeGalleryTest, ListsTheLeastSureFirstAndTheRestOnRequest) {
    review(village());
    EXPECT_THAT(rows("Shapes"), ElementsAre("sign", "crate", "house"));
    EXPECT_EQ(caption(0), "30% sure, used 2 times");
    EXPECT_EQ(caption(1), "60% sure, not used");
    support::click(find<QCheckBox>("Show all shapes"));
    EXPECT_THAT(rows("Shapes"), ElementsAre("post", "sign", "crate", "house", "rock"));
    EXPECT_EQ(caption(0), "No shape, used once");
    EXPECT_EQ(caption(4), "Accepted, not used");
}

TEST_F(ShapeGalleryTest, OneKeyAcceptsAndMovesOnAndCanBeUndone) {
    review(village());
    const ShapeSpec proposed = shape("sign");
    press("Return");
    EXPECT_EQ(prop("sign").confidence, std::nullopt);
    EXPECT_EQ(shape("sign"), proposed);
    EXPECT_EQ(current(), "crate");
    press("Right");
    press("Space");
    EXPECT_EQ(current(), "crate");
    EXPECT_EQ(find<QToolButton>("Proposed shapes").text(), "Review 1 proposed shape");
    press("Ctrl+Z");
    EXPECT_EQ(caption(2), "90% sure, used once");
    press("Ctrl+Shift+Z");
    EXPECT_EQ(caption(2), "Accepted, used once");
    EXPECT_EQ(steps(), 2);
}

TEST_F(ShapeGalleryTest, AcceptAllIsOneStep) {
    review(village());
    support::click(find("Accept All"));
    EXPECT_EQ(countProposedShapes(document().level()), 0);
    EXPECT_EQ(steps(), 1);
    EXPECT_TRUE(find<QLabel>("review message").text().startsWith("No shape is left"));
    EXPECT_THROW(find("Proposed shapes"), std::runtime_error);
}

TEST_F(ShapeGalleryTest, AChoiceChangesAndAcceptsTheWholeSelection) {
    review(village());
    clickRow("Shapes", 1, 0, Qt::ControlModifier);
    press("F");
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(shape("sign").size, (Vec3{12, 0, 10}));
    EXPECT_EQ(shape("crate").size, (Vec3{20, 0, 20}));
    EXPECT_EQ(countProposedShapes(document().level()), 1);
    support::click(find("Wall"));
    EXPECT_EQ(shape("crate").size, (Vec3{20, 17, 3}));
    press("G");
    EXPECT_EQ(boundingBox(shape("crate")).max.y, 0);
    press("B");
    EXPECT_GT(shape("crate").size.z, 3);
    EXPECT_GT(shape("crate").size.y, 3);
    press("F");
    press("R");
    EXPECT_GT(shape("crate").size.y, 0);
    EXPECT_EQ(prop("crate").confidence, std::nullopt);
}

TEST_F(ShapeGalleryTest, HangingRaisesObjectsAndTilesWithoutMovingThemOnScreen) {
    Level source = village();
    source.layers.push_back({{.name = "Signs", .grid = TileGrid()}});
    source.layers.back().tiles = {{{-2, -2}, {"own/sign"}}, {{20, 0}, {"own/sign"}}};
    const Level before = source;
    review(std::move(source));
    const QRect onWall = level().scene().boundsOf("sign");
    ASSERT_TRUE(isBehind("sign", "house"));
    press("H");
    EXPECT_TRUE(isBehind("house", "sign"));
    EXPECT_EQ(level().scene().boundsOf("sign"), onWall);
    EXPECT_NEAR(object("sign").at.y, 20, 1);
    EXPECT_EQ(object("fallen sign").at.y, 0);
    const Layer& signs = document().layer(1);
    EXPECT_EQ(signs.tiles.size(), 1U);
    ASSERT_EQ(signs.objects.size(), 1U);
    EXPECT_TRUE(isBehind("house", signs.objects.front().id));
    EXPECT_EQ(onScreen(signs.objects.front().at), QPoint(-24, -24));
    press("H");
    EXPECT_EQ(steps(), 1);
    press("Ctrl+Z");
    EXPECT_TRUE(document().level() == before);
}

TEST_F(ShapeGalleryTest, ACopiedShapeLandsOnTheArtOfOthers) {
    Level source = village();
    source.propSets[0].props[1].parts[0].art.origin = {0, 0};
    review(std::move(source));
    press("Ctrl+C");
    press("Right");
    press("Shift+Right");
    press("Ctrl+V");
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(shape("house"), shape("sign"));
    EXPECT_EQ(shape("crate"), movedShape(shape("sign"), {10, 0, -20}));
    EXPECT_EQ(countProposedShapes(document().level()), 1);
}

TEST_F(ShapeGalleryTest, CutsAreCopiedAndAChoiceMakesAPropWholeAgain) {
    Level source = village();
    QImage arch = support::plainImage({60, 70}, 0xFF80'8080);
    QPainter painter(&arch);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(10, 20, 40, 50, Qt::black);
    painter.end();
    for (const int index : {1, 2}) {
        source.propSets[0].props[index].parts[0].art = {
            scratch.write("arch.png", arch), {}, {30 * (index - 1), 70}};
    }
    review(std::move(source));
    press("R");
    ASSERT_GT(prop("sign").parts.size(), 1U);
    press("Ctrl+C");
    press("Right");
    press("Ctrl+V");
    ASSERT_EQ(prop("crate").parts.size(), prop("sign").parts.size());
    EXPECT_EQ(prop("crate").parts[1].keep.at(0),
              prop("sign").parts[1].keep.at(0).translated(30, 0));
    press("B");
    ASSERT_EQ(prop("crate").parts.size(), 1U);
    EXPECT_EQ(shape("crate").size.x, 60);
}

TEST_F(ShapeGalleryTest, ADoubleClickOpensThePropEditorAndClosingTheLevelClosesBoth) {
    review(village());
    support::mouse(QTest::MouseDClick, *cards().viewport(),
                   cards().visualRect(cards().model()->index(1, 0)).center());
    const auto* editor = window->findChild<PropEditor*>();
    ASSERT_NE(editor, nullptr);
    EXPECT_TRUE(editor->windowTitle().startsWith("own/crate"));
    workspace->close(level());
    EXPECT_EQ(window->findChild<ShapeGallery*>(), nullptr);
}

TEST_F(ShapeGalleryTest, FollowsPropsThatComeAndGo) {
    review(village());
    dropFiles({scratch.write("barrel.png", support::plainImage({14, 20}, 0xFF20'4060)),
               scratch.write("keg.png", support::plainImage({14, 20}, 0xFF20'4060))},
              {});
    EXPECT_THAT(rows("Shapes"), ElementsAre("sign", "crate", "house", "barrel", "keg"));
    clickRow("Shapes", 4);
    support::click(find("Undo"));
    EXPECT_THAT(rows("Shapes"), ElementsAre("sign", "crate", "house"));
}

TEST_F(ShapeGalleryTest, PreparesOnlyThePropsInView) {
    Level source = village();
    Prop copy = source.propSets[0].props[1];
    for (int index = 0; index < 1'000; ++index) {
        copy.name = QString::number(index);
        source.propSets[0].props.push_back(copy);
    }
    review(std::move(source));
    cards().viewport()->repaint();
    press("End");
    cards().viewport()->repaint();
    EXPECT_EQ(current(), "house");
    EXPECT_THAT(dynamic_cast<prop_editor::ReviewCards&>(*cards().itemDelegate()).preparedCount(),
                testing::AllOf(testing::Gt(1), testing::Lt(50)));
}

TEST_F(ShapeGalleryTest, TheFigurePassesBehindAndInFrontOfASolidButStaysOnAFloor) {
    const auto sidesOf = [](const Prop& circledProp) {
        ImageCache images;
        prop_editor::CircledProp circled(circledProp, {}, images);
        const DrawItem part = circled.parts().at(0);
        std::set<bool> inFront;
        for (int step = 0; step < 40; ++step) {
            const std::vector<DrawItem> order = circled.spritesAt(step / 40.0);
            if (order.at(0).bounds().intersects(order.at(1).bounds())) {
                inFront.insert(order.front().item == part.item);
            }
        }
        return inFront;
    };
    Prop crate = block("crate", {30, 30}, 50);
    EXPECT_THAT(sidesOf(crate), ElementsAre(false, true));
    crate.parts.front().shape.value().size = {30, 0, 30};
    EXPECT_THAT(sidesOf(crate), ElementsAre(true));
}

TEST_F(ShapeGalleryTest, TheTutorialsMapLeadsFromItsImportToTheGallery) {
    launch();
    scratch.copyExample("tutorial");
    onDialog([](QWidget& dialog) {
        EXPECT_TRUE(dialog.windowTitle().contains("village.tmx")) << dialog.windowTitle();
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    support::click(find("Import a Painted Map"));
    onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    dropFiles({scratch.path("tutorial/village/village.tmx")}, {});
    ASSERT_TRUE(eventually([&] { return workspace->current() != nullptr; }));
    const qsizetype proposed = countProposedShapes(document().level());
    auto& button = find<QToolButton>("Proposed shapes");
    EXPECT_EQ(button.text(), QString("Review %1 proposed shapes").arg(proposed));
    support::click(button);
    awaitGallery();
    EXPECT_EQ(rows("Shapes").size(), proposed);
}

} // namespace
} // namespace upstage
