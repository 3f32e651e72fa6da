#pragma once

#include "editor/support/cut_level.hpp"
#include "editor/support/yard.hpp"
#include "export/atlas.hpp"
#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "export/tiled/tiled_export.hpp"
#include "model/holding.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace upstage {

inline QJsonValue parsedJson(const QByteArray& text) {
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text + ']').array();
    EXPECT_EQ(wrapped.size(), 1) << text.left(100).toStdString();
    return wrapped.at(0);
}

inline QImage noiseImage(QSize size, quint32 seed) {
    QImage image(size, QImage::Format_ARGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32*>(image.bits()),
                                     image.sizeInBytes() / 4);
    return image;
}

/// Makes levels, and exports them to the folder "out".
class Exporting : public Yard {
protected:
    QString exported(const Level& level, const ExportTarget& target = gameTarget(),
                     const QString& name = "test") {
        const Export prepared = prepareExport(level, name, target);
        warnings.clear();
        for (const ExportWarning& warning : prepared.warnings) {
            warnings.push_back(warning.message.toStdString());
        }
        return prepared.files.write(scratch.path("out"));
    }

    QJsonValue gameFile(const Level& level) { return parsedJson(readFile(exported(level))); }
    QString tiledText(const Level& level) {
        return QString::fromUtf8(readFile(exported(level, tiledTarget()))).simplified();
    }

    std::map<QString, QByteArray> folder() const {
        std::map<QString, QByteArray> files;
        for (const QString& name : QDir(scratch.path("out")).entryList(QDir::Files)) {
            files[name] = scratch.read("out/" + name);
        }
        return files;
    }

    Prop& addProp(Level& level, const QString& name, const QImage& art) const {
        const Art whole{.image = scratch.write(name + ".png", art)};
        return level.propSets[0].props.emplace_back(Prop{.name = name, .parts = {{.art = whole}}});
    }

    /// Returns a level with every feature that affects the picture.
    Level mixedLevel() const {
        Level level = levelOf(threeMen(), {{"c", "a"}});
        addProp(level, "glass", noiseImage({21, 17}, 1));
        addProp(level, "wide", noiseImage({atlasPageSide + 40, 5}, 2));
        addProp(level, "blank", support::plainImage({4, 4}, 0));
        level.layers[0].objects.insert(level.layers[0].objects.end(),
                                       {{"hero", "yard/hero", {20, 0, -3}, true, "lift"},
                                        makeHeldObject("load", "crate", "hero"),
                                        makeObject("arch", "arch", {10, 0, 0}),
                                        {"wide", "yard/wide", {2000, 0, 4}, true},
                                        makeObject("blank", "blank"),
                                        makeObject("lost", "nothing", {40, 0, 0})});
        Layer faint{{.name = "Faint", .opacity = 0.6, .tint = 0xFFFF'8040}};
        Layer hidden{{.name = "Hidden", .visible = false}};
        for (int i = 0; i < 8; ++i) {
            faint.objects.push_back(
                {"glass" + QString::number(i), "yard/glass", {4 * i, 20, 5 - 2 * i}, i % 2 == 1});
            hidden.objects.push_back(
                makeObject("ghost" + QString::number(i), "man", {3 * i, 0, 4 - i}));
        }
        Layer floor = tileLayer();
        floor.settings.markers = {
            {"zone", Marker::Shape::Polygon, QPolygonF({{0, 0}, {30, 0}, {0, -30}})}};
        Layer diamonds = tileLayer({.kind = TileGrid::Kind::Isometric, .size = {17, 9}});
        for (int i = 0; i < 6; ++i) {
            floor.tiles[{i % 2, i}] = {i % 3 == 0 ? "yard/tile" : "yard/hero", i % 2 == 1};
            diamonds.tiles[{i / 2, i % 2}] = {"yard/glass", i % 2 == 1};
        }
        level.layers = {floor, diamonds, level.layers[0], faint, hidden};
        return level;
    }

    /// Returns a level whose tiles fit the cells of its bounds.
    Level pavedLevel() const {
        Level level = levelOf(threeMen());
        addProp(level, "slab", noiseImage({13, 16}, 3)).parts[0].art.origin = {8, 8};
        level.settings.bounds = QRect(-16, -32, 48, 32);
        Layer floor = tileLayer();
        floor.tiles = {
            {{-2, -1}, {"yard/slab"}}, {{-1, 1}, {"yard/slab", true}}, {{-1, 0}, {"yard/tile"}}};
        floor.objects = {makeObject("mat", "rug", {0, 0, 10})};
        level.layers.insert(level.layers.begin(), floor);
        return level;
    }

    /// Returns a level in which a flipped, translucent tile is cut.
    Level cutLevel() const {
        Level level = support::withPenAndPost(levelOf({}), scratch.path(), true);
        Layer walls = tileLayer({}, SortMode::Graph);
        walls.settings.opacity = 0.5;
        walls.settings.offset =
            level.layers[0].objects[0].at - placementOf(walls.settings, {}, {}).position;
        walls.tiles[{}] = {"yard/pen", true};
        level.layers[0].objects.erase(level.layers[0].objects.begin());
        level.layers.insert(level.layers.begin(), walls);
        return level;
    }

    std::vector<Level> sampleLevels() const {
        std::vector<Level> levels{mixedLevel(), pavedLevel(), levelOf({}), cutLevel()};
        for (const char* name : {"street", "courtyard", "garden", "alley"}) {
            levels.push_back(LevelFiles().load(
                QStringLiteral(UPSTAGE_SOURCE_DIR "/resources/examples/%1/%1.level.json")
                    .arg(name)));
        }
        return levels;
    }

    std::vector<std::string> warnings;
};

} // namespace upstage
