#include "editor/support/random_edits.hpp"
#include "editor/support/yard.hpp"
#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "model/object_edits.hpp"
#include "scene/painting.hpp"
#include "support/c_world.hpp"

#include <QFile>
#include <QPainter>

// These tests load an export through the C API, and compare its picture with the editor's.
namespace upstage {
namespace {

class Runtime : public Yard {
protected:
    void exportAndLoad() {
        QFile file(prepareExport(document().level(), "played", gameTarget())
                       .files.write(scratch.path("out")));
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

} // namespace
} // namespace upstage
