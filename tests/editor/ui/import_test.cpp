#include "editor/support/painted_town.hpp"
#include "editor/ui/editor_fixture.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDataStream>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QTreeWidget>

namespace upstage {
namespace {

using testing::ElementsAre;

class ImportTest : public EditorTest {
protected:
    ImportTest() { scratch.write("sheet.png", support::plainImage({32, 16}, 0xFF20'A020)); }

    QString writeMap(const QByteArray& walls = "2,0", const QByteArray& attributes = {}) {
        return scratch.write(
            "town.tmx",
            QByteArray(
                R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
              <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="2" columns="2">
                <image source="sheet.png" width="32" height="16"/></tileset>
              <layer id="1" name="Floor" width="2" height="1"><data encoding="csv">1,1</data></layer>
              <layer id="2" name="&lt;b>Walls" width="2" height="1" )" +
                attributes + R"(><data encoding="csv">)" + walls + "</data></layer></map>"));
    }

    /// Writes a voxel model of two posts and a beam.
    QString writeGate(const QString& name) {
        QByteArray voxels;
        for (char x = 0; x < 16; ++x) {
            for (char z = 0; z < 20; ++z) {
                for (char y = 0; y < 4 && (x < 3 || x > 12 || z > 16); ++y) {
                    voxels.append(x).append(y).append(z).append(9);
                }
            }
        }
        const auto numbers = [](std::initializer_list<qsizetype> values) {
            QByteArray bytes;
            QDataStream stream(&bytes, QIODevice::WriteOnly);
            stream.setByteOrder(QDataStream::LittleEndian);
            for (const qsizetype value : values) {
                stream << static_cast<qint32>(value);
            }
            return bytes;
        };
        const QByteArray chunks = "SIZE" + numbers({12, 0, 16, 4, 20}) + "XYZI" +
                                  numbers({voxels.size() + 4, 0, voxels.size() / 4}) + voxels;
        return scratch.write(name, QByteArray("VOX " + numbers({150}) + "MAIN" +
                                              numbers({0, chunks.size()}) + chunks));
    }

    /// Runs `choose` in the import dialog, and presses Enter.
    void answerImport(const std::function<void()>& choose = [] {}) {
        onDialog([choose](QWidget& dialog) {
            choose();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

    static void tick(const QString& name) {
        QWidget& box = find<QCheckBox>(name);
        support::click(box, {8, box.height() / 2});
    }

    static void tickFrontLayer() {
        auto& list = find<QTreeWidget>("Graph layers");
        support::click(*list.viewport(),
                       {10, list.visualItemRect(list.topLevelItem(0)).center().y()});
    }

    const std::vector<PropSet>& sets() { return document().level().propSets; }
};

TEST_F(ImportTest, AMapOpensWithTheTickedLayersSortedAndFittedAndItsNotesListed) {
    launch();
    answerFileDialog(writeMap("2,0", R"(mode="add")"));
    answerImport([] {
        EXPECT_THAT(rows("Graph layers"), ElementsAre("<b>Walls", "Floor"));
        EXPECT_THAT(rows("Graph layers", 1), ElementsAre("1 tile", "2 tiles"));
        tickFrontLayer();
    });
    QStringList notes;
    onDialog([&](QWidget& dialog) {
        notes = rows("Notes");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    press("Ctrl+O");
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(level().path(), scratch.path("town.level.json"));
    EXPECT_FALSE(level().modified());
    EXPECT_EQ(document().layer(0).settings.sort, SortMode::Fixed);
    EXPECT_EQ(document().layer(1).settings.sort, SortMode::Graph);
    EXPECT_TRUE(document().prop(document().layer(1).tiles.at({0, 0}).prop)->parts[0].shape);
    EXPECT_EQ(colourAt({24, 8}), 0xFF20'A020);
    EXPECT_EQ(notes.filter("blend mode", Qt::CaseInsensitive).size(), 1) << notes.join(u'\n');
}

TEST_F(ImportTest, AMapGetsItsDepthUnlessLayersAreChosenAndKeepsItWhenImportedAgain) {
    support::PaintedTown town(scratch, {8, 6});
    town.plantTree({1, 1});
    answerImport([] {
        auto& automatic = find<QRadioButton>("Find the depth automatically");
        EXPECT_TRUE(automatic.isChecked());
        tickFrontLayer();
        EXPECT_FALSE(automatic.isChecked());
        support::click(automatic, {8, automatic.height() / 2});
        EXPECT_EQ(find<QTreeWidget>("Graph layers").topLevelItem(0)->checkState(0), Qt::Unchecked);
    });
    launch({town.write()});
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(document().objectCount(), 1);
    EXPECT_EQ(document().layer(level().selection().layer()).settings.name, "Characters");

    town.plantTree({4, 0});
    town.write();
    press("Ctrl+R");
    EXPECT_EQ(document().objectCount(), 2);
}

TEST_F(ImportTest, AProjectSaysHowManyLevelsItHasAndOpensTheFirst) {
    launch();
    answerFileDialog(scratch.write("game.ldtk", QByteArray(R"({"defs": {}, "levels": [
      {"identifier": "Hall", "iid": "a", "pxWid": 32, "pxHei": 32, "__bgColor": "#20a020",
       "layerInstances": []},
      {"identifier": "Cave", "iid": "b", "pxWid": 8, "pxHei": 8, "layerInstances": []}]})")));
    answerImport([] {
        EXPECT_TRUE(std::ranges::any_of(
            QApplication::activeModalWidget()->findChildren<QLabel*>(),
            [](const QLabel* label) { return label->text().contains("first of 2 levels"); }));
    });
    press("Ctrl+O");
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(colourAt({16, 16}), 0xFF20'A020);
    EXPECT_TRUE(QFileInfo::exists(scratch.path("game-Cave.level.json")));
}

TEST_F(ImportTest, NothingIsOverwrittenUnasked) {
    scratch.write("town.level.json", QByteArray("mine"));
    answerImport();
    answerMessage("Cancel");
    answerImport([] {
        auto& output = find<QLineEdit>("Output");
        output.selectAll();
        QTest::keyClicks(&output, "levels/other");
    });
    launch({writeMap()});
    EXPECT_TRUE(message.endsWith("town.level.json")) << message;
    EXPECT_EQ(scratch.read("town.level.json"), "mine");
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(level().path(), scratch.path("levels/other.level.json"));

    answerImport();
    answerMessage("Replace");
    dropFiles({writeMap()}, {});
    ASSERT_TRUE(eventually([&] { return workspace->count() == 2; }));
    EXPECT_EQ(level().path(), scratch.path("town.level.json"));
}

TEST_F(ImportTest, ImportAgainSavesTheEditsAndKeepsThem) {
    answerImport(tickFrontLayer);
    launch({writeMap()});
    dropFiles({scratch.write("hero.png", support::plainImage({8, 20}, 0xFFC0'0000))}, {20, 12});
    const QString hero = selection().value(0);
    const auto walls = [&] { return document().layer(1).tiles.size(); };
    writeMap("2,2");
    answerMessage("Cancel");
    press("Ctrl+R");
    EXPECT_EQ(walls(), 1U);
    answerMessage("Save and Import");
    press("Ctrl+R");
    EXPECT_EQ(walls(), 2U);
    EXPECT_EQ(object(hero).prop, "own/hero");
    EXPECT_FALSE(level().modified());

    writeMap("2,99");
    answerMessage("OK");
    press("Ctrl+R");
    EXPECT_TRUE(message.startsWith("town.tmx was not imported.")) << message;
    EXPECT_EQ(walls(), 2U);

    answerImport([] { tick("Start afresh instead"); });
    answerMessage("Replace");
    dropFiles({writeMap()}, {});
    EXPECT_TRUE(eventually([&] { return walls() == 1; }));
    EXPECT_EQ(document().object(hero), nullptr);
    EXPECT_EQ(workspace->count(), 1);
}

TEST_F(ImportTest, ImportAgainListsOnlyTheNotesThatAreNew) {
    answerImport();
    launch({writeMap()});
    QStringList notes;
    for (const char* attributes : {R"(offsetx="0.5")", R"(offsetx="0.5" mode="add")"}) {
        writeMap("2,0", attributes);
        onDialog([&](QWidget& dialog) {
            notes = rows("Notes");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        press("Ctrl+R");
    }
    ASSERT_EQ(notes.size(), 1);
    EXPECT_TRUE(notes.front().contains("blend mode")) << notes.front();
}

TEST_F(ImportTest, ASheetDroppedWithItsDataIsImportedOnceAndIsNoPropOfItsOwn) {
    const QByteArray data = R"({"frames": [
      {"filename": "0", "frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100},
      {"filename": "1", "frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 100}],
      "meta": {"image": "sheet.png", "frameTags": [{"name": "run", "from": 0, "to": 1}]}})";
    launch();
    for (const QString name : {"runner", "sheet"}) {
        answerImport();
        dropFiles({scratch.path("sheet.png"), scratch.write(name + ".json", data)}, {});
        ASSERT_TRUE(
            eventually([&] { return workspace->count() == 1 && sets().back().key == name; }));
    }
    ASSERT_EQ(sets().size(), 2U);
    EXPECT_EQ(sets()[1].props.at(0).animations.at(0).name, "run");
    EXPECT_EQ(level().brush().begin()->second.prop, "sheet/" + sets()[1].props[0].name);
}

TEST_F(ImportTest, VoxelsArePreviewedInTheLevelsViewAndSeveralShareOneAnswer) {
    launch();
    command("new isometric level");
    answerImport([] {
        EXPECT_EQ(find<QComboBox>("Voxel view").currentText(), "Isometric");
        const auto says = [](const char* words) {
            return eventually([=] { return find<QLabel>("Sprites").text().contains(words); });
        };
        EXPECT_TRUE(says(" parts."));
        const QImage divided = find("Preview").grab().toImage();
        tick("Divide overhangs into parts that can be walked under");
        EXPECT_TRUE(says("one part"));
        EXPECT_NE(find("Preview").grab().toImage(), divided);
        choose("Voxel view", "Head-on");
        QTest::keyClick(&find("Pixels per voxel"), Qt::Key_Up);
        EXPECT_TRUE(says("is 48 × "));
    });
    dropFiles({writeGate("gate.vox"), writeGate("more/arch.VOX")}, {});
    ASSERT_TRUE(eventually([&] { return sets().size() == 2; }));
    EXPECT_EQ(sets()[1].path, scratch.path("arch.props.json"));
    const auto arch = level().live().appearances.get("arch/" + sets()[1].props.at(0).name);
    EXPECT_TRUE(arch->isIntact());
    EXPECT_EQ(arch->partNames.size(), 1);
    EXPECT_EQ(arch->bounds.width(), 48);
}

TEST_F(ImportTest, ABrokenFileOrACancelledDialogLeavesNothingBehind) {
    answerMessage("OK");
    onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    launch({scratch.write("bad.tmx", QByteArray("<map")), writeMap()});
    EXPECT_TRUE(message.contains("bad.tmx:1: ")) << message;
    EXPECT_EQ(workspace->count(), 0);
    EXPECT_THAT(QDir(scratch.path()).entryList({"*.json"}), testing::IsEmpty());
}

} // namespace
} // namespace upstage
