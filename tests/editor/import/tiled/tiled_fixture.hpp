#pragma once

#include "editor/import/import_fixture.hpp"
#include "model/properties.hpp"

namespace upstage {

/// Imports maps of a few pixels. Their pictures are written as letters.
class TiledImport : public ImportFixture {
protected:
    TiledImport() {
        paint("land.png", {"abefij..", "cdghkl.."});
        tilesets = "<tileset firstgid='1' name='land' tilewidth='2' tileheight='2'>"
                   "<image source='land.png' width='8' height='2'/></tileset>";
    }

    void paint(const QString& name, const QStringList& rows) {
        LetterImage art(rows);
        scratch.write(name, art.image);
        letters.merge(art.letters);
    }

    /// Replaces the usual tileset.
    void useSheet(const QStringList& rows, const QString& attributes, const QString& inside = {}) {
        paint("land.png", rows);
        tilesets = "<tileset firstgid='1' name='land' " + attributes +
                   "><image source='land.png'/>" + inside + "</tileset>";
    }

    static QString grid(int columns, int rows, const QString& kind = "orthogonal",
                        QSize cell = {2, 2}) {
        return QString("orientation='%1' width='%2' height='%3' tilewidth='%4' tileheight='%5' ")
            .arg(kind)
            .arg(columns)
            .arg(rows)
            .arg(cell.width())
            .arg(cell.height());
    }

    static QString layerOf(const QString& data, const QString& encoding = "encoding='csv'") {
        return "<layer name='Ground'><data " + encoding + ">" + data + "</data></layer>";
    }

    static QString tilesOf(const std::vector<quint32>& gids) {
        QStringList numbers;
        for (const quint32 gid : gids) {
            numbers << QString::number(gid);
        }
        return layerOf(numbers.join(u','));
    }

    static QString things(const QString& objects, const QString& attributes = {}) {
        return "<objectgroup name='Things' " + attributes + ">" + objects + "</objectgroup>";
    }

    /// Apostrophes stand for quotation marks.
    QString write(const QString& name, QString text) const {
        return scratch.write(name, text.replace(u'\'', u'"').toUtf8());
    }

    /// The layers are on line 3.
    QString writeMap(const QString& attributes, const QString& layers) const {
        return write("map.tmx",
                     "<map " + attributes + ">\n" + tilesets + "\n" + layers + "\n</map>\n");
    }

    const Level& load(const QString& source, const QStringList& flags = {}) {
        return level = LevelFiles().load(importAs(source, "out/map.level.json", flags));
    }

    /// Returns the picture within the level's bounds, with a space between the rows.
    std::string picture() const {
        std::string rows = lettered(drawn(level, level.settings.bounds.value()), letters);
        std::ranges::replace(rows, '\n', ' ');
        rows.pop_back();
        return rows;
    }

    std::string shown(const QString& attributes, const QString& layers) {
        load(writeMap(attributes, layers));
        return picture();
    }

    const Prop& propOf(const QString& reference) const {
        for (const PropSet& set : level.propSets) {
            if (set.key == reference.section(u'/', 0, 0)) {
                return set.props.at(indexByName(set.props, reference.section(u'/', 1)).value());
            }
        }
        throw std::out_of_range(reference.toStdString());
    }

    static Json valueIn(const Json::Members& properties, QStringView name) {
        const Json* value = findMember(properties, name);
        return value == nullptr ? Json() : *value;
    }

    QString tilesets;
    std::map<QRgb, char> letters;
    Level level;
};

} // namespace upstage
