#include "collision/dragging.hpp"
#include "editor/support/random_edits.hpp"
#include "editor/support/yard.hpp"
#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "model/kinds.hpp"
#include "model/object_edits.hpp"
#include "model/prefabs.hpp"
#include "scene/painting.hpp"
#include "support/c_world.hpp"

#include <QFile>
#include <QPainter>

// These tests load an export through the C API, and compare its picture with the editor's.
namespace upstage {
namespace {

class Runtime : public Yard {
protected:
    void exportAndLoad(const ExportTarget& target = gameTarget()) {
        QFile file(
            prepareExport(document().level(), "played", target).files.write(scratch.path("out")));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        EXPECT_OK(world.load(file.readAll().toStdString()));
        sortcore_level level;
        EXPECT_OK(sortcore_get_level(world, &level));
        pages.clear();
        for (const sortcore_page& page : std::span(level.pages, level.page_count)) {
            pages.push_back(QImage(scratch.path(QString("out/") + page.file))
                                .convertToFormat(QImage::Format_ARGB32_Premultiplied));
        }
    }

    qint64 wrongPixels(const QRect& area) {
        QImage picture(area.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        for (const auto& s : world.drawList({area.x(), area.y(), area.width(), area.height()})) {
            painter.setOpacity(s.opacity);
            painter.drawImage(QPoint(s.at.x, s.at.y) - area.topLeft(),
                              pages.at(s.page)
                                  .copy(s.source.x, s.source.y, s.source.width, s.source.height)
                                  .mirrored(s.flip_x, false));
        }
        painter.end();
        return differenceOf(picture, renderLevel(scene(), area), 0).pixels;
    }

    /// Does the same to one object in the editor and in the game.
    void moveOne(support::Random& random, const QRect& area) {
        const sortcore_object* objects = nullptr;
        std::size_t count = 0;
        EXPECT_OK(sortcore_get_objects(world, &objects, &count));
        if (count == 0) {
            return;
        }
        const sortcore_object object = objects[random.below(count)];
        const Vec3 at{random.between(area.left(), area.right()), random.between(0, 8),
                      -random.between(area.top(), area.bottom())};
        const bool flipX = random.chance(50);
        EXPECT_OK(sortcore_move(world, object, at.x, at.y, at.z));
        EXPECT_OK(sortcore_flip(world, object, flipX));
        document().commit({}, changeObjects(document(), {world.state(object).id}, [&](Object& o) {
                              o.at = at;
                              o.flipX = flipX;
                          }));
    }

    void expectSameAsItPlays(support::Random& random, const QRect& area, const QRect& ground) {
        exportAndLoad();
        for (int time = 0; time < 700; time += 70) {
            scene().setTime(time);
            ASSERT_EQ(wrongPixels(area), 0) << "at " << time << " ms";
            moveOne(random, ground);
            EXPECT_OK(sortcore_advance(world, 70));
        }
    }

    support::CWorld world;
    std::vector<QImage> pages;
};

TEST_F(Runtime, DrawsTheExamplesAsTheEditorDoes) {
    support::Random random(1);
    for (const char* name : {"street", "courtyard", "garden"}) {
        SCOPED_TRACE(name);
        open(LevelFiles().load(scratch.copyExample(name)));
        expectSameAsItPlays(random, extentOf(scene()), extentOf(scene()));
    }
}

TEST_F(Runtime, KeepsThePinsOfTiles) {
    Level level = levelOf(threeMen());
    Layer walls = tileLayer({}, SortMode::Graph);
    walls.tiles[{0, 0}] = {"yard/crate"};
    level.layers.push_back(walls);
    walls.tiles[{0, 0}] = {"yard/step"};
    level.layers.push_back(walls);
    open(level);
    const QRect area(-50, -50, 100, 100);
    const QImage unpinned = renderLevel(scene(), area);
    level.pins = {{"Floor#2@0,0", "Floor@0,0"}, {"Floor@0,0", "c"}};
    open(level);
    ASSERT_FALSE(renderLevel(scene(), area) == unpinned);
    support::Random random(1);
    expectSameAsItPlays(random, area, {-15, -15, 30, 30});
}

TEST_F(Runtime, DrawsAnyLevelAsTheEditorDoes) {
    for (int seed = 0; seed < 6; ++seed) {
        support::Random random(seed);
        open(levelOf(threeMen()));
        RandomEdits edits(*live, seed);
        for (int round = 0; round < 5; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            for (int step = 0; step < 40; ++step) {
                document().commit({}, edits.next());
            }
            expectSameAsItPlays(random, {-100, -130, 200, 200}, {-15, -15, 30, 30});
        }
    }
}

TEST_F(Runtime, SoftShadowsAreMergedAsInTheEditor) {
    QImage blur(20, 8, QImage::Format_ARGB32);
    for (int pixel = 0; pixel < 160; ++pixel) {
        blur.setPixel(pixel % 20, pixel / 20, qRgba(0, 0, 0, 10 + 6 * (pixel % 20)));
    }
    scratch.write("blur.png", blur);
    Level level =
        levelOf({makeObject("box", "crate", {60, 0, 0}), makeObject("a", "blur", {0, 9, 0}),
                 makeObject("b", "blur", {4, 0, 2}), makeObject("c", "blur", {60, 40, 0})});
    level.layers[0].objects[2].flipX = true;
    level.propSets[0].props.push_back({.name = "blur",
                                       .parts = {{.art = {scratch.path("blur.png"), {}, {10, 4}}}},
                                       .role = Role::Shadow});
    open(level);
    const QRect area(-20, -40, 120, 60);
    const QImage picture = renderLevel(scene(), area);
    EXPECT_EQ(qAlpha(picture.pixel(QPoint(0, 0) - area.topLeft())), 88)
        << "the darker of 70 and 88";
    EXPECT_EQ(scene().spritesOf("c").front().placement.position.y, 16);
    exportAndLoad();
    EXPECT_EQ(wrongPixels(area), 0);
}

TEST_F(Runtime, CellsAreFoundAndChangedAsInTheEditor) {
    using enum sortcore::CellLayout::Kind;
    for (const TileGrid& grid :
         {TileGrid{}, TileGrid{Isometric, {20, 10}}, TileGrid{Hexagonal, {14, 12}, true, true, 6},
          TileGrid{.kind = Oblique, .order = TileGrid::Order::LeftUp, .skew = {5, 2}}}) {
        for (const SortMode mode : {SortMode::Fixed, SortMode::Graph}) {
            Level level = levelOf({});
            level.layers.push_back(tileLayer(grid, mode));
            level.layers[1].settings.offset = {3, 2, -7};
            for (const Cell cell : {Cell{0, 0}, Cell{0, 2}, Cell{1, 1}, Cell{-1, 1}}) {
                level.layers[1].tiles[cell] = {"yard/crate"};
            }
            open(level);
            exportAndLoad(mode == SortMode::Fixed ? compactGameTarget() : gameTarget());
            sortcore_object tile = 0;
            EXPECT_OK(sortcore_get_tile(world, 1, 1, 2, 0, &tile));
            const sortcore_vec3 at = world.state(tile).position;
            sortcore_vec2 cell;
            EXPECT_OK(sortcore_get_cell(world, 1, 1, at.x, at.z, &cell));
            EXPECT_EQ(QPoint(cell.x, cell.y), QPoint(2, 0));

            EXPECT_OK(sortcore_set_tile(world, 1, 1, 1, 0, "yard/man", true, &tile));
            EXPECT_OK(sortcore_set_tile(world, 1, 1, 0, 0, "yard/rug", false, &tile));
            EXPECT_OK(sortcore_set_tile(world, 1, 1, 1, 1, nullptr, false, &tile));
            EXPECT_OK(sortcore_get_tile(world, 1, 1, 1, 1, &tile));
            EXPECT_EQ(tile, 0U);
            level.layers[1].tiles[{0, 1}] = {"yard/man", true};
            level.layers[1].tiles[{0, 0}] = {"yard/rug"};
            level.layers[1].tiles.erase({1, 1});
            open(level);
            EXPECT_EQ(wrongPixels({-80, -80, 200, 200}), 0);
            EXPECT_EQ(sortcore_get_tile(world, 1, 0, 0, 0, &tile), SORTCORE_BAD_ARGUMENT);
        }
    }
}

TEST_F(Runtime, ScrollsAndRepeatsLayersAsTheEditorDoes) {
    Level level = levelOf(threeMen());
    level.settings.parallaxOrigin = {7, -9};
    Layer floor = tileLayer();
    floor.settings.parallax = {0.25, 0};
    floor.settings.repeat = {48, 20};
    floor.tiles = {{{0, 0}, {"yard/tile"}}, {{0, 1}, {"yard/flag", true}}};
    Layer near{{.name = "Near", .parallax = {1.5, -0.5}, .repeat = {70, 0}},
               {makeObject("post", "arch", {3, 0, 30})}};
    level.layers = {floor, level.layers[0], near};
    open(level);
    for (const ExportTarget& target : {gameTarget(), compactGameTarget()}) {
        exportAndLoad(target);
        scene().setCamera({});
        const QImage still = renderLevel(scene(), {-90, -90, 180, 120});
        EXPECT_EQ(wrongPixels({-90, -90, 180, 120}), 0) << "without a camera";
        for (const sortcore_vec2 centre : {sortcore_vec2{0, -30}, {-333, 41}, {100'001, -5}}) {
            EXPECT_OK(sortcore_set_camera(world, &centre));
            scene().setCamera(QPoint(centre.x, centre.y));
            const QRect view(centre.x - 90, centre.y - 60, 180, 120);
            EXPECT_EQ(wrongPixels(view), 0);
            EXPECT_NE(renderLevel(scene(), view), still);
            EXPECT_GT(world.drawList({view.x(), view.y(), 180, 120}).size(), 30U);
        }
    }
    sortcore_scrolling scrolling;
    EXPECT_OK(sortcore_get_scrolling(world, 0, &scrolling));
    EXPECT_EQ(scrolling.parallax_x, 0.25);
    EXPECT_EQ(scrolling.repeat.y, 20);
    EXPECT_EQ(scrolling.shift.x, 74'996);
    EXPECT_EQ(scrolling.shift.y, 4);
    EXPECT_EQ(sortcore_get_scrolling(world, 3, &scrolling), SORTCORE_BAD_ARGUMENT);
}

TEST_F(Runtime, ALayerWithParallaxIsNoGround) {
    for (const double factor : {1.0, 0.5}) {
        Level level = levelOf({makeObject("crate", "crate")});
        level.layers[0].settings.parallax = {factor, 1};
        open(level);
        exportAndLoad();
        sortcore_ground ground;
        EXPECT_OK(sortcore_get_ground(world, 0, 50, 0, 0, &ground));
        EXPECT_EQ(ground.height, factor == 1 ? 16 : 0);
        EXPECT_EQ(surfaceUnder(scene(), {0, 50, 0}, {}), ground.height);
    }
}

TEST_F(Runtime, DrawsTurnedObjectsAndKnowsKindsAndPrefabs) {
    Level level = levelOf({makeObject("arch", "arch*r30x150y80"),
                           makeObject("step", "step*r0x200y200", {20, 0, -5}),
                           makeObject("hero", "hero*r0x200y200", {-9, 0, -9}),
                           makeHeldObject("load", "rug*r90x50y50", "hero")});
    level.settings.kinds = standardKinds();
    level.settings.resolution = QSize(320, 180);
    level.layers[0].settings.markers = {
        {"start", Marker::Shape::Point, QList{QPointF(1, 2)}, {{"class", "spawn"}, {"count", 3}}}};
    open(level);
    perform(savePrefab(document(), {"arch", "step"}, "gate").edits);
    exportAndLoad();
    EXPECT_EQ(wrongPixels({-80, -90, 160, 130}), 0);
    sortcore_level loaded;
    EXPECT_OK(sortcore_get_level(world, &loaded));
    EXPECT_EQ(sortcore_find_property(&loaded.properties, "upstage.viewWidth")->integer, 320);
    EXPECT_EQ(sortcore_find_property(&loaded.markers[0].properties, "count")->integer, 3);
    EXPECT_STREQ(sortcore_find_property(&loaded.markers[0].properties, "facing")->text, "right");
    sortcore_object step = 0;
    EXPECT_OK(sortcore_find(world, "step", &step));
    const sortcore_state state = world.state(step);
    EXPECT_STREQ(sortcore_find_property(&state.properties, "upstage.prefab")->text, "gate");
    EXPECT_EQ(state.solid.size.y, 24);
    EXPECT_EQ(state.solid.size.x, 32);
}

} // namespace
} // namespace upstage
