#include "import/tiled/tiled_sources.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/spelling_hint.hpp"
#include "import/tiled/tiled_data.hpp"
#include "import/tiled/tiled_readers.hpp"
#include "import/tiled/tiled_values.hpp"
#include "import/tiled/tiled_xml.hpp"
#include "import/unread_keys.hpp"

#include <QImageReader>

#include <array>

namespace upstage::tiled {
namespace {

constexpr int maxChainLength = 16;
constexpr std::size_t maxTilesets = 1'024;
constexpr std::array fileKindWords{"map", "tileset", "template"};

constexpr QStringView harmlessTiledKeys =
    // These describe the file, or serve Tiled's window.
    u"version tiledversion nextlayerid nextobjectid compressionlevel editorsettings "
    u"<editorsettings> "
    u"transformations <transformations> backgroundcolor layers.color objectgroup.color "
    u"schemaLocation "
    u"noNamespaceSchemaLocation image.format image.encoding image.id tilesets.type "
    // Upstage chooses the colour and the picture of a terrain by itself, and finds out how its set
    // matches.
    u"wangsets.tile wangsets.type colors.color colors.tile wangcolors.color wangcolors.tile "
    u"terrains.tile "
    // These repeat other keys, or mean nothing on this kind of item.
    u"id firstgid x y width height startx starty columns tilecount margin spacing imagewidth "
    u"imageheight tilewidth tileheight renderorder staggeraxis staggerindex hexsidelength skewx "
    u"skewy draworder ellipse point objectgroup.name objectgroup.type objectgroup.opacity "
    u"objectgroup.visible";

Sources::Kind fileKindOf(const Field& root) {
    Record record(root);
    if (const auto type = record.find("type")) {
        return type->choice<Sources::Kind>(fileKindWords);
    }
    // JSON from before Tiled 1.0 has no "type".
    return record.find("layers") ? Sources::Kind::Map : Sources::Kind::Tileset;
}

QString missingFileErrorFor(const QString& path) {
    return QObject::tr("the file %1 is missing%2")
        .arg(QDir::toNativeSeparators(path), spellingHintFor(path));
}

/// Returns the file's canonical path, which is the same for every way of naming it.
QString canonicalPathOf(const Field& reference) {
    const QFileInfo file(reference.path());
    if (!file.isFile()) {
        reference.fail(missingFileErrorFor(file.filePath()));
    }
    return file.canonicalFilePath();
}

} // namespace

void Sources::open(const QString& path, const std::function<void(const Field&, Kind)>& read) {
    const QFileInfo file(path);
    const bool isJson = QStringList{"json", "tmj", "tsj", "tj"}.contains(file.suffix().toLower());
    const Json json = isJson ? parseJson(readFile(path), path) : parseXml(readFile(path), path);
    const QDir folder = file.absoluteDir();
    const Field root(json, path, folder);
    result_.inputs << path;
    open_ << file.canonicalFilePath();
    read(root, fileKindOf(root));
    noteUnreadKeys(root, harmlessTiledKeys, result_);
    open_.removeLast();
}

void Sources::follow(const Field& reference, Kind wanted,
                     const std::function<void(const Field&)>& read) {
    if (const qsizetype start = open_.indexOf(canonicalPathOf(reference)); start >= 0) {
        QStringList names;
        for (const QString& path : open_.mid(start)) {
            names << QFileInfo(path).fileName();
        }
        names << QFileInfo(open_[start]).fileName();
        reference.fail(
            QObject::tr("files refer to each other in a circle: %1").arg(names.join(u" → ")));
    }
    if (open_.size() > maxChainLength) {
        reference.fail(
            QObject::tr("more than %1 files refer to each other in a chain").arg(maxChainLength));
    }
    open(reference.path(), [&](const Field& root, Kind kind) {
        if (kind != wanted) {
            reference.fail(QObject::tr("%1 is not a %2")
                               .arg(reference.text(), QLatin1String(fileKindWords.at(
                                                          static_cast<std::size_t>(wanted)))));
        }
        read(root);
    });
}

const Tileset& Sources::keep(Tileset set, const Field& where) {
    if (tilesets_.size() >= maxTilesets) {
        where.fail(QObject::tr("too large: a map may have %1 tilesets").arg(maxTilesets));
    }
    return tilesets_.emplace_back(std::move(set));
}

const Tileset& Sources::tilesetOf(const Field& field, const QString& defaultName) {
    Record record(field);
    const auto source = record.find("source");
    if (!source) {
        return keep(readTileset(field, defaultName, *this), field);
    }
    // Tiled opens a map with a missing tileset, and people often leave unused tilesets in their
    // maps.
    if (const QString path = source->path(); !QFileInfo(path).isFile()) {
        note(QObject::tr("The tileset %1 is missing. None of its tiles is in use.")
                 .arg(QFileInfo(path).fileName()));
        return keep({.missingFileError = missingFileErrorFor(path)}, field);
    }
    const Tileset*& known = tilesetFiles_[canonicalPathOf(*source)];
    if (known == nullptr) {
        follow(*source, Kind::Tileset,
               [&](const Field& root) { known = &tilesetOf(root, stemOf(source->path())); });
    }
    return *known;
}

const Tileset& Sources::addTileset(const Field& entry, FirstGids& gids) {
    int first = 1;
    Record(entry).read("firstgid", first, &Field::integer, 1, std::numeric_limits<int>::max());
    // A tileset with no tiles shares its first id with the next, which then takes it.
    return *(gids[first] = &tilesetOf(entry, QStringLiteral("tiles")));
}

const MapObject& Sources::templateAt(const Field& reference) {
    const QString identity = canonicalPathOf(reference);
    if (!templates_.contains(identity)) {
        follow(reference, Kind::Template,
               [&](const Field& root) { templates_[identity] = readTemplate(root, *this); });
    }
    return templates_.at(identity);
}

std::optional<Image> Sources::imageOf(Record& record) {
    Image image;
    QSize found;
    if (!textOf(record, "image").isEmpty()) {
        image.path = documents_.imageFor(record["image"].path());
        if (const auto made = result_.images.find(image.path); made != result_.images.end()) {
            found = made->second.size();
        } else if (QFileInfo(image.path).isFile()) {
            QImageReader reader(image.path);
            reader.setDecideFormatFromContent(true);
            found = reader.size();
        }
    } else if (const auto data = record.find("imagedata")) {
        const QImage embedded = QImage::fromData(readBase64(*data));
        image.path = QStringLiteral("embedded-%1.png").arg(result_.images.size() + 1);
        found = embedded.size();
        if (embedded.isNull()) {
            // No file of this name is written, so the level shows placeholders.
            image.path = QStringLiteral("undecodable-embedded-image.png");
        } else {
            result_.images[image.path] = embedded;
        }
    } else {
        return std::nullopt;
    }
    if (!found.isEmpty() && std::max(found.width(), found.height()) <= sortcore::maxArtSide) {
        image.size = found;
    } else {
        note(QObject::tr("%1 is missing or cannot be read, and has placeholders.")
                 .arg(QFileInfo(image.path).fileName()));
        const QPointF stated = pointOf(record, "imagewidth", "imageheight");
        image.size = QSize(qRound(stated.x()), qRound(stated.y()))
                         .expandedTo({0, 0})
                         .boundedTo({sortcore::maxArtSide, sortcore::maxArtSide});
    }
    if (const auto colour = colourOf(record, "transparentcolor")) {
        image.transparent = colour->rgb();
    }
    return image;
}

} // namespace upstage::tiled
