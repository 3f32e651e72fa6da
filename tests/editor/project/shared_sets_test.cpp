#include "editor/project/project_fixture.hpp"

#include "authoring/rejoining.hpp"
#include "formats/project_format.hpp"
#include "import/import_writing.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "model/tile_props.hpp"
#include "project/join_sharing.hpp"

#include <QDir>
#include <QPainter>
#include <QRegularExpression>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class SharedSets : public testing::Test {
protected:
    void expectTrunkEverywhere() const {
        for (const char* name : {"a", "b", "c"}) {
            EXPECT_EQ(towns.treeShapeIn(name), Towns::trunk) << name;
            EXPECT_TRUE(towns.keepsPicture(name)) << name;
        }
    }

    /// Adds a column to the sheet, and gives the maps the numbers that Tiled would.
    void widenSheet(int shiftedColumns) const {
        const QImage old(scratch.path("maps/town.png"));
        const int columns = old.width() / 16;
        QImage sheet = support::plainImage(old.size() + QSize(16, 0), 0);
        QPainter(&sheet).drawImage(16 * shiftedColumns, 0, old);
        scratch.write("maps/town.png", sheet);
        for (const QString name : {"maps/a.tmx", "maps/b.tmx", "maps/c.tmx"}) {
            QStringList parts = QString::fromUtf8(scratch.read(name))
                                    .split(QRegularExpression("(?<=csv\">)|(?=</data>)"));
            for (qsizetype index = 1; index < parts.size(); index += 2) {
                QStringList numbers = parts[index].split(u',');
                for (QString& number : numbers) {
                    const int id = number.toInt() - 1;
                    number = QString::number(id < 0 ? 0 : 1 + id + id / columns + shiftedColumns);
                }
                parts[index] = numbers.join(u',');
            }
            parts.front()
                .replace(QRegularExpression(R"( (tilecount|columns)="\d+")"), {})
                .replace(QStringLiteral("width=\"%1\"").arg(old.width()),
                         QStringLiteral("width=\"%1\"").arg(sheet.width()));
            scratch.write(name, parts.join(QString()).toUtf8());
        }
    }

    void shareJoinsOf(const QString& name) const {
        ProjectDraft draft(towns.project());
        shareTileProps(draft, learnTileProps(draft.project(), towns.stored(name)));
        applyRevision(draft.revision());
    }

    support::Scratch scratch;
    Towns towns{scratch};
};

TEST_F(SharedSets, AMapWithoutThingsDoesNotLinkThoseOfLaterMaps) {
    towns.paint("0-lawn", [](support::PaintedTown&) {});
    towns.importAll();
    const QByteArray first = scratch.read("levels/0-lawn.level.json");
    ASSERT_EQ(towns.run({"import", towns.project()}), 0);
    EXPECT_EQ(scratch.read("levels/0-lawn.level.json"), first);
    EXPECT_THAT(towns.stored("0-lawn").propSets, SizeIs(1));
}

TEST_F(SharedSets, AShapeIsSetOnceAndShowsInEveryMapAlsoInOneImportedLater) {
    towns.importAll();
    EXPECT_THAT(QDir(scratch.path("props")).entryList({"*.props.json"}),
                ElementsAre("things.props.json", "town.props.json"));
    towns.shapeTreeIn("a", Towns::trunk);
    expectTrunkEverywhere();

    towns.paint("d", [](support::PaintedTown& town) { town.plantTree({8, 5}); });
    towns.importAll();
    EXPECT_EQ(towns.treeShapeIn("d"), Towns::trunk);
    expectTrunkEverywhere();
}

TEST_F(SharedSets, ImportingTheProjectAgainChangesNothing) {
    towns.importAll();
    for (const char* name : {"a", "b", "c"}) {
        EXPECT_THAT(
            planImport(readSource(towns.map(name)), {towns.map(name), towns.level(name)}).files,
            IsEmpty())
            << name;
    }
}

TEST_F(SharedSets, AnotherImageOfTheSameNameGetsASetOfItsOwn) {
    scratch.write("maps/other/d.tmx", scratch.read("maps/a.tmx"));
    scratch.write("maps/other/town.png", QImage(scratch.path("maps/town.png")).rgbSwapped());
    towns.importAll();
    EXPECT_NE(towns.stored("d").propSets.front().path, towns.stored("a").propSets.front().path);
}

TEST_F(SharedSets, ShapesFollowTheArtWhenTheSheetIsWidenedOrRearranged) {
    towns.importAll();
    towns.shapeTreeIn("a", Towns::trunk);
    const QByteArray before = scratch.read("levels/c.level.json");
    for (const int shiftedColumns : {0, 1}) {
        widenSheet(shiftedColumns);
        ASSERT_EQ(towns.run({"import", towns.project()}), 0) << towns.errors;
        expectTrunkEverywhere();
        EXPECT_EQ(scratch.read("levels/c.level.json"), before);
    }
}

TEST_F(SharedSets, ShapesFollowTheArtWithoutAProjectToo) {
    const QStringList call{"import", towns.map("a"), "-o", towns.level("a"), "--auto-depth"};
    ASSERT_EQ(towns.run(call), 0);
    towns.shapeTreeIn("a", Towns::trunk);
    widenSheet(1);
    ASSERT_EQ(towns.run(call), 0);
    EXPECT_EQ(towns.treeShapeIn("a"), Towns::trunk);
    EXPECT_TRUE(towns.keepsPicture("a"));

    towns.edit("a", [&](const Document& document) {
        const Join join(document, {towns.treeIn("a").id});
        const Prop own = *document.prop(towns.treeIn("a").prop);
        return join.result(own, patternOf(join.looseLevel(), join.markedLayers()), {}).edits;
    });
    widenSheet(1);
    ASSERT_EQ(towns.run(call), 0);
    EXPECT_TRUE(towns.treeIn("a").prop.startsWith("own/"));
    EXPECT_TRUE(towns.keepsPicture("a"));
}

TEST_F(SharedSets, WhatWasAddedMovesWithAResizedMapButNotWithOneTree) {
    const auto paintAt = [&](QPoint tree, QPoint rest, QSize cells) {
        towns.paint(
            "a",
            [&](support::PaintedTown& town) {
                town.plantTree(tree);
                town.buildHouse(QRect(6, 1, 5, 5).translated(rest));
                town.sowFlowers(QPoint(2, 8) + rest);
            },
            cells);
        towns.importAll();
    };
    paintAt({1, 1}, {}, {12, 10});
    towns.shapeTreeIn("a", Towns::trunk);
    const Object tree = towns.treeIn("a");
    towns.edit("a", [&](const Document& document) {
        return addObjects(document, document.layerCount() - 1,
                          {{"own", "town/tile-38", {30, 0, -90}}}) +
               Edits{edit::ChangePins{{{"own", tree.id}}}};
    });

    paintAt({4, 3}, {3, 2}, {15, 12});
    EXPECT_THAT(towns.errors.toStdString(), HasSubstr("moved by 3 columns and 2 rows"));
    EXPECT_EQ(Document(towns.stored("a")).object("own")->at, Vec3({78, 0, -122}));
    EXPECT_THAT(towns.stored("a").pins, ElementsAre(Pin{"own", towns.treeIn("a").id}));
    EXPECT_EQ(towns.treeIn("a").at, tree.at + Vec3({48, 0, -32}));
    EXPECT_EQ(towns.treeShapeIn("a"), Towns::trunk);

    paintAt({1, 3}, {3, 2}, {15, 12});
    EXPECT_EQ(Document(towns.stored("a")).object("own")->at, Vec3({78, 0, -122}));
}

TEST_F(SharedSets, ALinkToTheArtIsKeptAndWorksWhereItLeadsElsewhere) {
    const support::Scratch mine;
    const support::Scratch theirs;
    ASSERT_TRUE(QDir().rename(scratch.path("maps"), mine.path("store")));
    ASSERT_TRUE(QFile::link(mine.path("store"), scratch.path("maps")));
    towns.importAll();
    towns.shapeTreeIn("a", Towns::trunk);
    EXPECT_THAT(scratch.read("props/town.props.json").toStdString(),
                HasSubstr(R"("../maps/town.png")"));

    ASSERT_TRUE(QDir().rename(mine.path("store"), theirs.path("art")));
    QFile::remove(scratch.path("maps"));
    ASSERT_TRUE(QFile::link(theirs.path("art"), scratch.path("maps")));
    EXPECT_EQ(towns.run({"import", towns.project()}), 0) << towns.errors;
    expectTrunkEverywhere();
}

TEST_F(SharedSets, APropMadeFromTilesReachesEveryMapAndIsTakenBackWithItsProp) {
    ASSERT_EQ(towns.run({"import", scratch.path("maps"), "-o", towns.project()}), 0);
    towns.edit("a", [](const Document& document) {
        TileProp made;
        for (const int layer : {1, 2}) {
            for (const auto& [cell, tile] : document.layer(layer).tiles) {
                made.tiles.push_back({cell, tile});
            }
        }
        return replaceTilesByProp(document, {"oak", document.prop("town/tile-1")->parts}, made, {})
            .edits;
    });
    shareJoinsOf("a");
    towns.paint("d", [](support::PaintedTown& town) { town.plantTree({8, 5}); });
    ASSERT_EQ(towns.run({"import", scratch.path("maps"), "-o", towns.project()}), 0);
    for (const char* name : {"a", "b", "c", "d"}) {
        EXPECT_THAT(Towns::objectsOf(towns.stored(name), "town/oak"), SizeIs(1)) << name;
    }

    towns.edit("a", [](const Document& document) { return removeProps(document, {"town/oak"}); });
    shareJoinsOf("a");
    EXPECT_THAT(loadProject(towns.project()).tileProps, IsEmpty());
    EXPECT_TRUE(towns.keepsPicture("b"));
}

TEST_F(SharedSets, ASplitReachesEveryMap) {
    towns.importAll();
    const Object tree = towns.treeIn("a");
    towns.edit("a",
               [&](const Document& document) { return splitThings(document, {tree.id}).edits; });
    shareJoinsOf("a");
    towns.paint("d", [](support::PaintedTown& town) { town.plantTree({8, 5}); });
    towns.importAll();
    for (const char* name : {"b", "d"}) {
        EXPECT_THAT(Towns::objectsOf(towns.stored(name), tree.prop), IsEmpty()) << name;
        EXPECT_TRUE(towns.keepsPicture(name)) << name;
    }
}

TEST_F(SharedSets, AnImportKeepsWhatWasSavedWhileItWorked) {
    towns.importAll();
    towns.paint("b", [](support::PaintedTown& town) {
        town.plantTree({1, 1});
        town.buildHouse({5, 1, 6, 6});
    });
    const ImportPlan plan =
        planImport(readSource(towns.map("b")), {towns.map("b"), towns.level("b")});
    towns.shapeTreeIn("a", Towns::trunk);
    writeImport(plan);
    expectTrunkEverywhere();
}

} // namespace
} // namespace upstage
