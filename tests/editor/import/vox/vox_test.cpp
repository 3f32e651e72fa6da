#include "editor/import/import_fixture.hpp"
#include "formats/images.hpp"
#include "import/import_record.hpp"
#include "import/vox/vox_file.hpp"
#include "import/vox/vox_import.hpp"
#include "import/vox/voxel_ground.hpp"

#include <QtEndian>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class VoxImport : public ImportFixture {
protected:
    /// Maps each position to a colour index.
    using Voxels = std::map<vox::Point, int>;
    using Attributes = std::map<QByteArray, QByteArray>;

    /// These colours are indices in the default palette.
    static constexpr int white = 1;
    static constexpr int red = 36;
    static constexpr int blue = 211;

    static QByteArray integers(const std::vector<int>& values) {
        QByteArray bytes(4 * std::ssize(values), 0);
        qToLittleEndian<qint32>(values.data(), std::ssize(values), bytes.data());
        return bytes;
    }
    static QByteArray counted(const auto& items) {
        return integers({static_cast<int>(items.size())});
    }
    static QByteArray chunk(const char* id, const QByteArray& content) {
        return id + counted(content) + integers({0}) + content;
    }
    static QByteArray dictionary(const Attributes& entries) {
        QByteArray bytes = counted(entries);
        for (const auto& [key, value] : entries) {
            bytes += counted(key) + key + counted(value) + value;
        }
        return bytes;
    }
    static QByteArray model(const Voxels& voxels) {
        vox::Extent extent;
        QByteArray list = counted(voxels);
        for (const auto& [p, colour] : voxels) {
            extent.include(p);
            list += integers({p[0] | p[1] << 8 | p[2] << 16 | colour << 24});
        }
        return chunk("SIZE", integers({extent.max[0], extent.max[1], extent.max[2]})) +
               chunk("XYZI", list);
    }
    static QByteArray transform(int id, int child, const Attributes& frame = {},
                                const Attributes& own = {}, int layer = -1) {
        return chunk("nTRN", integers({id}) + dictionary(own) + integers({child, -1, layer, 1}) +
                                 dictionary(frame));
    }
    static QByteArray group(int id, const std::vector<int>& children) {
        return chunk("nGRP", integers({id, 0}) + counted(children) + integers(children));
    }
    static QByteArray shape(int id, int index) {
        return chunk("nSHP", integers({id, 0, 1, index, 0}));
    }
    static QByteArray fileOf(const QByteArray& chunks, int version = 150) {
        return "VOX " + integers({version}) + "MAIN" + integers({0}) + counted(chunks) + chunks;
    }
    QString saved(const QByteArray& chunks, int version = 150) const {
        return scratch.write("thing.vox", fileOf(chunks, version));
    }

    static Voxels boxes(const std::vector<vox::Extent>& extents) {
        Voxels voxels;
        for (const vox::Extent& extent : extents) {
            extent.forEach([&](vox::Point p) { voxels[p] = white; });
        }
        return voxels;
    }

    /// Returns three walls on four short legs, under a roof.
    static Voxels shelter() {
        return boxes({{{0, 0, 0}, {1, 1, 4}},
                      {{11, 0, 0}, {12, 1, 4}},
                      {{0, 7, 0}, {1, 8, 4}},
                      {{11, 7, 0}, {12, 8, 4}},
                      {{0, 0, 4}, {1, 8, 10}},
                      {{11, 0, 4}, {12, 8, 10}},
                      {{0, 7, 4}, {12, 8, 10}},
                      {{0, 0, 10}, {12, 8, 11}}});
    }

    static const Prop& propOf(const Imported& imported, const QString& name) {
        const std::vector<Prop>& props = imported.sets.at(0).props;
        return props.at(indexByName(props, name).value());
    }

    /// Tops are capitals, fronts small letters, and white sides "s".
    static std::string spriteOf(const Imported& imported, const QString& name) {
        return lettered(imported.images.at(propOf(imported, name).parts.at(0).art.image),
                        {{0xFFFF'FFFF, 'W'},
                         {0xFFC1'C1C1, 'w'},
                         {0xFF93'9393, 's'},
                         {0xFFFF'0000, 'R'},
                         {0xFFC1'0000, 'r'},
                         {0xFF00'00FF, 'B'},
                         {0xFF00'00C1, 'b'}});
    }

    QStringList partsOf(const Voxels& voxels) const {
        return namesIn(propOf(importVox(saved(model(voxels)), {}), "thing").parts);
    }

    static constexpr std::array<std::pair<View, const char*>, 3> views{
        {{View::HeadOn, "headOn"}, {View::Oblique, "oblique"}, {View::Isometric, "isometric"}}};
};

TEST_F(VoxImport, AModelGivesASpriteAndAHeightmapInFourRotations) {
    const QString path = saved(model({{{0, 0, 0}, red}, {{1, 1, 0}, blue}, {{1, 1, 1}, blue}}));
    const Imported imported = importVox(path, {});
    EXPECT_THAT(namesIn(imported.sets.at(0).props),
                ElementsAre("thing", "thing-90", "thing-180", "thing-270"));
    EXPECT_THAT(imported.notes, IsEmpty());
    EXPECT_EQ(spriteOf(imported, "thing"), "..BB\n..bb\n..bb\nRRbb\nrrbb\nrr..\n");
    EXPECT_EQ(spriteOf(imported, "thing-90"), "..BB\nRRbb\nrrbb\nrrbb\n..bb\n");
    EXPECT_EQ(spriteOf(imported, "thing-180"), "BB..\nbbRR\nbbrr\nbbrr\nbb..\n");
    EXPECT_EQ(spriteOf(imported, "thing-270"), "BB..\nbb..\nbb..\nbbRR\nbbrr\n..rr\n");
    EXPECT_EQ(spriteOf(importVox(path, {View::TopDown}), "thing"), spriteOf(imported, "thing"));

    const PropPart part =
        LevelFiles().loadSet(importAs(path, "a.props.json")).props.at(0).parts.at(0);
    EXPECT_EQ(part.art.origin, QPoint(2, 5));
    EXPECT_EQ(part.shape->origin, QPoint(2, 1));
    EXPECT_THAT(readHeights(part.shape->image).values, ElementsAre(0, 0, 4, 4, 2, 2, 0, 0));
}

TEST_F(VoxImport, AnUpdateKeepsTheOptionsThatItIsNotGiven) {
    const QString path = saved(model({{{0, 0, 0}, red}}));
    const QString set =
        importAs(path, "a.props.json", {"--view", "isometric", "--scale", "4", "--whole"});
    const auto updatedWith = [&](const QStringList& flags) {
        QString said;
        QTextStream stream(&said);
        EXPECT_EQ(runCommandLine(QStringList{"import", path, "-o", set} + flags, stream, stream), 0)
            << said;
        const auto [view, scale, parts] = readImportRecord(recordPathFor(set)).voxels.value();
        EXPECT_EQ(QImage(scratch.path("a.art/thing.png")).size(),
                  importVox(path, {view, scale, parts}).images.at("thing.png").size());
        return std::tuple(view, scale, parts);
    };
    EXPECT_EQ(updatedWith({}), std::tuple(View::Isometric, 4, false));
    EXPECT_EQ(updatedWith({"--scale", "6", "--divide"}), std::tuple(View::Isometric, 6, true));
    EXPECT_EQ(updatedWith({"--afresh"}), std::tuple(View::HeadOn, 2, true));
}

TEST_F(VoxImport, SlantedViewsShadeEachWallEvenly) {
    const QString path = saved(model(boxes({{{0, 0, 0}, {2, 2, 1}}})));
    EXPECT_EQ(spriteOf(importVox(path, {View::Isometric}), "thing"),
              "..WW..\nWWWWWW\nWWWWWW\nssWWww\nssswww\n..sw..\n");
    EXPECT_EQ(spriteOf(importVox(path, {View::Oblique}), "thing"), ".WWWW\nWWWWs\nwwwws\nwwww.\n");
}

TEST_F(VoxImport, SpriteAndShapeCoverTheSamePixels) {
    const QString path = saved(
        model(boxes({{{0, 0, 0}, {5, 2, 1}}, {{1, 0, 1}, {2, 1, 4}}, {{4, 2, 0}, {5, 5, 2}}})));
    for (const auto& [view, word] : views) {
        for (const int scale : {1, 2, 3, 4}) {
            const Imported imported = importVox(path, {view, scale});
            for (const Prop& prop : imported.sets.at(0).props) {
                const PropPart& part = prop.parts.at(0);
                const QImage& art = imported.images.at(part.art.image);
                const QImage& heights = imported.images.at(part.shape->image);
                std::set<std::pair<int, int>> ofArt;
                std::set<std::pair<int, int>> ofShape;
                for (int i = 0; i < art.width() * art.height(); ++i) {
                    const QPoint pixel(i % art.width(), i / art.width());
                    if (qAlpha(art.pixel(pixel)) != 0) {
                        ofArt.emplace(pixel.x() - part.art.origin.x(),
                                      part.art.origin.y() - pixel.y() - 1);
                    }
                }
                for (int i = 0; i < heights.width() * heights.height(); ++i) {
                    const QPoint pixel(i % heights.width(), i / heights.width());
                    const int height = heights.constScanLine(pixel.y())[pixel.x()];
                    for (int y = 0; y <= height && height > 0; ++y) {
                        ofShape.emplace(pixel.x() - part.shape->origin.x(),
                                        part.shape->origin.y() - pixel.y() - 1 + y);
                    }
                }
                EXPECT_EQ(ofArt, ofShape) << word << " at " << scale << ", " << prop.name;
            }
        }
    }
}

TEST_F(VoxImport, NoColumnVanishesAtAnyScale) {
    for (const auto& [view, word] : views) {
        for (const int scale : {1, 2, 3, 5}) {
            const vox::Ground ground({{0, 0, 0}, {3, 4, 1}}, {view, scale}, 0);
            std::set<std::pair<int, int>> cells;
            for (int i = 0; i < 100 * 100; ++i) {
                const QPoint pixel(i % 100 - 50, i / 100 - 50);
                if (const QPoint cell = ground.cellAt(pixel); QRect(0, 0, 3, 4).contains(cell)) {
                    EXPECT_TRUE(ground.area().contains(pixel)) << word << " at " << scale;
                    cells.emplace(cell.x(), cell.y());
                }
            }
            EXPECT_EQ(cells.size(), 12U) << word << " at " << scale;
        }
    }
}

TEST_F(VoxImport, ColoursComeFromTheFileOrTheDefaultPalette) {
    const QByteArray one = model({{{0, 0, 0}, 2}});
    const vox::Palette usual = vox::readChunks(saved(one)).palette;
    const std::map<int, QRgb> known{{1, 0xFFFFFF},   {2, 0xFFFFCC},   {7, 0xFFCCFF},
                                    {37, 0xCCFFFF},  {215, 0x000033}, {216, 0xEE0000},
                                    {218, 0xBB0000}, {226, 0x00EE00}, {245, 0x000011},
                                    {246, 0xEEEEEE}, {255, 0x111111}};
    for (const auto& [index, colour] : known) {
        EXPECT_EQ(usual[index], 0xFF00'0000 | colour) << index;
    }
    std::vector<int> own(256);
    own[1] = 0x0000'00FF;
    const QByteArray glass = chunk("MATL", integers({2}) + dictionary({{"_type", "_glass"}}));
    const Imported imported = importVox(
        saved(one + chunk("RGBA", integers(own)) + chunk("rCAM", "skipped") + glass, 200), {});
    EXPECT_EQ(spriteOf(imported, "thing"), "RR\nrr\nrr\n");
    EXPECT_THAT(imported.notes.join(u' ').toStdString(), HasSubstr("Glass"));
}

TEST_F(VoxImport, TheModelsOfAPackArePropsAndTheFramesOfAnAnimation) {
    const Imported imported =
        importVox(saved(chunk("PACK", integers({2})) + model({{{0, 0, 0}, red}}) +
                        model({{{3, 4, 5}, blue}})),
                  {.scale = 1});
    EXPECT_EQ(imported.sets.at(0).props.size(), 12U);
    const Prop& animated = imported.sets.at(0).props.at(8);
    EXPECT_EQ(animated.name, "thing-animated");
    const std::vector<AnimationFrame> frames = animated.framesOf({});
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(imported.images.at(frames[0].art->image), imported.images.at("thing.png"));
    EXPECT_EQ(imported.images.at(frames[1].art->image), imported.images.at("thing-2.png"));
    // Each model is centred, so the voxel of the larger one lies one to the right.
    EXPECT_EQ(frames[0].art->origin.x() - frames[1].art->origin.x(), 1);
    EXPECT_EQ(spriteOf(imported, "thing"), "R\nr\n");
    EXPECT_EQ(spriteOf(imported, "thing-2"), "B\nb\n");
}

TEST_F(VoxImport, AnUnknownChunkIsNotedAndTheCameraIsNot) {
    const Imported imported =
        importVox(saved(model({{{0, 0, 0}, red}}) + chunk("rCAM", integers({0})) +
                        chunk("BONE", integers({0}))),
                  {});
    EXPECT_THAT(imported.notes.join(u' ').toStdString(), testing::EndsWith("left them out: BONE."));
}

TEST_F(VoxImport, TheSceneGraphPlacesNamesAndHidesModels) {
    const QByteArray models = model({{{0, 0, 0}, red}, {{1, 0, 0}, blue}}) +
                              model({{{0, 0, 0}, white}}) + model(boxes({{{0, 0, 0}, {9, 9, 9}}}));
    // 40 takes (x, y, z) to (x, -z, y), and 22 to (-z, y, x).
    const QByteArray graph =
        transform(0, 1) + group(1, {2, 6, 8, 10}) +
        transform(2, 3, {{"_r", "22"}, {"_t", "3 0 0"}}, {{"_name", "bar/é"}}) + group(3, {4}) +
        transform(4, 5, {{"_r", "40"}, {"_t", "1 0 0"}}) + shape(5, 0) + transform(6, 7) +
        shape(7, 1) + transform(8, 9, {}, {{"_name", "ghost"}, {"_hidden", "1"}}) + shape(9, 2) +
        transform(10, 9, {}, {{"_name", "guide"}}, 5) +
        chunk("LAYR", integers({5}) + dictionary({{"_hidden", "1"}}) + integers({-1}));
    const Imported imported = importVox(saved(models + graph, 200), {.scale = 1});
    EXPECT_EQ(imported.sets.at(0).props.size(), 12U);
    EXPECT_EQ(spriteOf(imported, "bar_é"), "B\nb\nr\n");
    EXPECT_EQ(spriteOf(imported, "thing-2"), "W\nw\n");
    EXPECT_EQ(spriteOf(imported, "thing"), "W.B\nw.b\n..r\n");
    EXPECT_THAT(imported.notes, ElementsAre("Hidden, and so left out: ghost, guide."));
}

TEST_F(VoxImport, AScatteredSceneStillGivesItsModels) {
    const Imported imported = importVox(
        saved(model({{{0, 0, 0}, red}}) + transform(0, 1) + group(1, {2, 3}) + transform(2, 4) +
              transform(3, 4, {{"_t", "900000 900000 900000"}}) + shape(4, 0)),
        {});
    EXPECT_EQ(imported.sets.at(0).props.size(), 4U);
    EXPECT_THAT(imported.notes.join(u' ').toStdString(), HasSubstr("scene is too large"));
}

TEST_F(VoxImport, OnlyTheModelThatIsTooLargeIsLeftOut) {
    const Imported imported = importVox(
        saved(model({{{0, 0, 0}, red}, {{255, 255, 255}, red}}) + model({{{0, 0, 0}, blue}})),
        {.scale = 16});
    EXPECT_THAT(namesIn(imported.sets.at(0).props),
                ElementsAre("thing-2", "thing-2-90", "thing-2-180", "thing-2-270"));
    EXPECT_THAT(imported.notes.join(u' ').toStdString(), HasSubstr("at this scale: thing."));
}

TEST_F(VoxImport, OnlyARealOverhangMakesParts) {
    const Voxels tree = boxes({{{3, 3, 0}, {5, 5, 5}}, {{0, 0, 5}, {8, 8, 12}}});
    EXPECT_THAT(partsOf(tree), ElementsAre("support", "roof"));
    const PropPart crown = propOf(importVox(saved(model(tree)), {}), "thing").parts.at(1);
    EXPECT_EQ(crown.shape->min.y, 10);
    EXPECT_EQ(propOf(importVox(saved(model(tree)), {.parts = false}), "thing").parts.size(), 1U);
    EXPECT_THAT(
        partsOf(boxes({{{0, 0, 0}, {9, 9, 1}}, {{0, 4, 1}, {1, 5, 8}}, {{0, 3, 8}, {9, 6, 9}}})),
        ElementsAre("floor", "support", "roof"));

    const Voxels hatted = boxes({{{1, 1, 0}, {7, 5, 10}}, {{0, 0, 10}, {8, 6, 11}}});
    EXPECT_THAT(partsOf(hatted), ElementsAre(""));
    // The car is hollow, and open to the space between its wheels.
    Voxels car =
        boxes({{{0, 0, 0}, {1, 12, 2}}, {{11, 0, 0}, {12, 12, 2}}, {{0, 0, 2}, {12, 12, 9}}});
    vox::Extent{{1, 1, 2}, {11, 11, 8}}.forEach([&](vox::Point p) { car.erase(p); });
    EXPECT_THAT(partsOf(car), ElementsAre(""));
}

TEST_F(VoxImport, PartsDrawTheWholeSpriteAndSortAroundACharacter) {
    constexpr int tall = 14;
    constexpr QRgb figureColour = 0xFFFF'00FF;
    const Voxels voxels = shelter();
    const QString path = saved(model(voxels));
    const ShapeSpec body{.size = {2, tall, 1}};
    const QString figureArt =
        scratch.write("f.png", support::plainImage({2, tall + 1}, figureColour));
    const PropSet people{
        .key = "people",
        .props = {{"f", {{.art = {figureArt, {}, {0, tall + 1}}, .shape = body}}}}};
    for (int round = 0; round < 6; ++round) {
        const View view = views[round / 2].first;
        const char* word = views[round / 2].second;
        const int turns = round % 2;
        const QString prop = turns == 0 ? "v/thing" : "v/thing-90";
        const auto levelWith = [&](const QStringList& flags) {
            PropSet set = LevelFiles().loadSet(importAs(
                path, "v" + flags.join(u'-') + ".props.json", QStringList{"--view", word} + flags));
            set.key = "v";
            return Level{.propSets = {set, people}, .layers = {{.objects = {{"it", prop}}}}};
        };
        Level parts = levelWith({});
        Level whole = levelWith({"--whole"});
        const QRect all(-40, -50, 80, 80);
        EXPECT_EQ(drawn(parts, all), drawn(whole, all)) << word;

        const vox::Ground ground({{0, 0, 0}, {12, 8, 11}}, {view, 2}, turns);
        const QRect area = ground.area();
        const QPoint middle(area.x() + area.width() / 2, area.height() / 2);
        const auto isSolid = [&](int x, int y, int z) {
            return y >= 0 &&
                   voxels.contains(ground.voxelOf(ground.cellAt(middle + QPoint(x, z)), y / 2));
        };
        // Follows the line of sight from the figure's front to the viewer.
        const auto isHidden = [&](int x, int y, int z) {
            bool hidden = false;
            for (int step = 1; step < 22; ++step) {
                hidden |= isSolid(x, y + step, z - step) || isSolid(x, y + step - 1, z - step);
            }
            return hidden;
        };
        const auto wrongPixels = [&](Level level) {
            std::vector<Vec3> places;
            level.layers[0].objects.clear();
            for (int i = 0; i < 14 * 12; ++i) {
                const Vec3 at{i % 14 * 3 - 21, 0, i / 14 * 2 - 12};
                if (!isSolid(at.x, 10, at.z) && !isSolid(at.x + 1, 10, at.z)) {
                    const Vec3 apart{80 * static_cast<int>(places.size()), 0, 0};
                    level.layers[0].objects.push_back({QString::number(i), prop, apart});
                    level.layers[0].objects.push_back(
                        {QString::number(-1 - i), "people/f", at + apart});
                    places.push_back(at);
                }
            }
            const QImage picture = drawn(level, all.adjusted(0, 0, 80 * 14 * 12, 0));
            int wrong = 0;
            for (int i = 0; i < std::ssize(places); ++i) {
                const Vec3 at = places[i];
                for (int n = 0; n < 2 * tall; ++n) {
                    const Vec3 point = at + Vec3{n % 2, n / 2, 0};
                    const QPoint pixel = onScreen(point) + QPoint(80 * i, -1) - all.topLeft();
                    const bool shows = picture.pixel(pixel) == figureColour;
                    wrong += shows == isHidden(point.x, point.y, point.z) ? 1 : 0;
                }
            }
            return wrong;
        };
        EXPECT_EQ(wrongPixels(parts), 0) << word << ", " << prop;
        // When the model is turned, its side wall hides everything that one part would get wrong.
        if (turns == 0) {
            EXPECT_GT(wrongPixels(whole), 0) << word;
        }
    }
}

TEST_F(VoxImport, AnErrorNamesItsByte) {
    const QByteArray one = model({{{0, 0, 0}, red}});
    const QByteArray size = chunk("SIZE", integers({1, 1, 1}));
    QByteArray doubling = one + shape(40, 0);
    for (int id = 0; id < 40; ++id) {
        doubling += group(id, {id + 1, id + 1});
    }
    const std::vector<std::pair<QByteArray, const char*>> faults{
        {size + chunk("XYZI", integers({2'000'000'000})),
         "byte 56: the number of voxels cannot be"},
        {size + chunk("XYZI", integers({1, 0x0100'0001})), "byte 60: a voxel lies outside"},
        {chunk("SIZE", integers({1, -5, 1})), "byte 36: a side of a model cannot be -5"},
        {chunk("XYZI", integers({0})), "byte 20: XYZI has no SIZE"},
        {size, "byte 44: the last SIZE has no XYZI"},
        {"RGBA" + integers({-1, 0}), "byte 24: the size of a chunk cannot be -1"},
        {one + chunk("RGBA", "abcd"), "byte 80: the chunk RGBA is cut short"},
        {chunk("PACK", integers({3})) + one, "PACK promises 3 models, but there are 1"},
        {one + transform(0, 1) + group(1, {0}), "byte 104: the scene goes in a circle"},
        {one + transform(0, 7), "byte 64: the scene has no node 7"},
        {one + shape(0, 1), "byte 64: the file has no model 1"},
        {one + transform(0, 1, {{"_r", "0"}}), "“0” is not a rotation"},
        {one + transform(0, 1, {{"_t", "1 x"}}), "“1 x” is not a position"},
        {doubling, "nodes deep or 200000 in all"},
        {size + chunk("XYZI", integers({0})), "thing.vox: has no voxels"},
    };
    for (const auto& [chunks, message] : faults) {
        EXPECT_THAT(readErrorOf(saved(chunks)), HasSubstr(message));
    }
    const QByteArray sound = fileOf(one);
    for (qsizetype length = 0; length < sound.size(); ++length) {
        EXPECT_THAT(readErrorOf(scratch.write("cut.vox", sound.left(length))),
                    HasSubstr("cut.vox: byte "));
    }
    EXPECT_THAT(
        readErrorOf(saved(model({{{0, 0, 0}, red}, {{255, 255, 255}, red}})), {.scale = 16}),
        HasSubstr("choose a smaller scale"));
}

} // namespace
} // namespace upstage
