#include "export/tiled/tiled_sheets.hpp"

#include "export/atlas.hpp"
#include "export/records.hpp"
#include "export/tiled/tiled_identity.hpp"
#include "export/tiled/tiled_markers.hpp"
#include "formats/images.hpp"
#include "formats/record_writer.hpp"

#include <QPainter>
#include <QtMath>

namespace upstage {
namespace {

constexpr quint32 flippedGid = 0x8000'0000;

int tilesAlongPage(int side) {
    return std::max(atlasPageSide / (side + 2), 1);
}

} // namespace

std::size_t TiledSheets::add(const DrawItem& sprite, QRect area, QPoint offset,
                             std::vector<QRect> holes) {
    std::vector<int> key{offset.x(), offset.y(), sprite.isMoved ? 1 : 0};
    const auto makeRelative = [&](QRect& rect) {
        rect.translate(-onScreen(sprite.placement.position));
        rect = toQRect(fromQRect(rect).placed({}, sprite.placement.flipX));
        key.insert(key.end(), {rect.x(), rect.y(), rect.width(), rect.height()});
    };
    makeRelative(area);
    std::ranges::for_each(holes, makeRelative);
    const QRect kind(offset, area.size());
    const auto [known, isNew] = known_.try_emplace(
        {sprite.item->appearance.get(), sprite.sprite.part, std::move(key)}, strips_.size());
    if (isNew) {
        const int length = strips_.emplace_back(Strip{sprite, area, std::move(holes)}).length();
        const int capacity = tilesAlongPage(area.width()) * tilesAlongPage(area.height());
        if (!openSheets_.contains(kind) ||
            sheets_[openSheets_[kind]].tileCount + length > capacity) {
            openSheets_[kind] = sheets_.size();
            sheets_.push_back({area.size(), offset});
        }
        Sheet& sheet = sheets_[openSheets_[kind]];
        sheet.strips.push_back(known->second);
        sheet.tileCount += length;
    }
    return known->second;
}

quint32 TiledSheets::gidOf(std::size_t tile, bool flipX) const {
    Q_ASSERT(tile < strips_.size() && strips_[tile].firstGid > 0);
    return static_cast<quint32>(strips_[tile].firstGid) | (flipX ? flippedGid : 0);
}

void TiledSheets::write(const Document& document, TmxWriter& map, ExportFiles& files) {
    const TileCollision collision(document.level());
    int firstGid = 1;
    QHash<QSize, int> sheetsOfSize;
    for (const Sheet& sheet : sheets_) {
        const QSize size = sheet.tileSize;
        // The sheet is about square. It stays within the size of a page if the tiles allow that.
        const int square =
            qCeil(std::sqrt(sheet.tileCount * (size.height() + 2.0) / (size.width() + 2)));
        const int across = tilesAlongPage(size.width());
        const int down = tilesAlongPage(size.height());
        const int columns = std::min(
            sheet.tileCount, sheet.tileCount > across * down
                                 ? square
                                 : std::clamp(square, (sheet.tileCount + down - 1) / down, across));
        const QImage picture = pictureOf(sheet, columns);
        // A loader counts the tiles that fit on the image, so the blank ones at the end count too.
        const int count = columns * ((sheet.tileCount + columns - 1) / columns);
        map.open("tileset", {{"firstgid", firstGid},
                             {"name", QStringLiteral("%1x%2-%3")
                                          .arg(size.width())
                                          .arg(size.height())
                                          .arg(++sheetsOfSize[size])},
                             {"tilewidth", size.width()},
                             {"tileheight", size.height()},
                             {"spacing", 2},
                             {"margin", 1},
                             {"tilecount", count},
                             {"columns", columns}});
        if (!sheet.offset.isNull()) {
            map.leaf("tileoffset", {{"x", sheet.offset.x()}, {"y", sheet.offset.y()}});
        }
        // Tiled reads the text before a colon as the scheme of a URL.
        const QString file = files.addImage(picture);
        map.leaf("image", {{"source", file.contains(u':') ? QString("./" + file) : file},
                           {"width", picture.width()},
                           {"height", picture.height()}});
        int id = 0;
        for (const std::size_t index : sheet.strips) {
            strips_[index].firstGid = firstGid + id;
            writeTile(document, collision, strips_[index], id, map);
            id += strips_[index].length();
        }
        map.close();
        firstGid += count;
    }
}

QImage TiledSheets::pictureOf(const Sheet& sheet, int columns) const {
    const QSize step = sheet.tileSize + QSize(2, 2);
    QImage picture = clearImage(
        {columns * step.width(), (sheet.tileCount + columns - 1) / columns * step.height()});
    int id = 0;
    for (const std::size_t index : sheet.strips) {
        const Strip& strip = strips_[index];
        for (const std::vector<Cel>& frame : strip.sprite.item->appearance->cels) {
            if (const Cel& cel = frame[strip.sprite.sprite.part]; !cel.image.isNull()) {
                QImage art =
                    allocated(cel.image.copy(strip.area.translated(-cel.bounds.topLeft())));
                for (const QRect& hole : strip.holes) {
                    QPainter eraser(&art);
                    eraser.setCompositionMode(QPainter::CompositionMode_Clear);
                    eraser.fillRect(hole.translated(-strip.area.topLeft()), Qt::black);
                }
                copyWithExtrudedEdges(
                    art, picture,
                    {id % columns * step.width() + 1, id / columns * step.height() + 1});
            }
            ++id;
        }
    }
    return picture;
}

void TiledSheets::writeTile(const Document& document, const TileCollision& collision,
                            const Strip& strip, int id, TmxWriter& map) {
    map.open("tile", {{"id", id}});
    // A piece is only a picture. The object that it belongs to has the data.
    if (!strip.sprite.isMoved) {
        writeTileData(document, collision, strip, map);
    }
    if (strip.length() > 1) {
        map.open("animation", {});
        qint64 start = 0;
        for (const qint64 end : strip.sprite.item->appearance->frameEnds) {
            map.leaf("frame", {{"tileid", id++}, {"duration", end - std::exchange(start, end)}});
        }
        map.close();
    }
    map.close();
}

void TiledSheets::writeTileData(const Document& document, const TileCollision& collision,
                                const Strip& strip, TmxWriter& map) {
    const Appearance& appearance = *strip.sprite.item->appearance;
    const std::uint32_t part = strip.sprite.sprite.part;
    const PropUse use = useOf(document, *strip.sprite.item);
    const Prop* prop = document.prop(use.prop);
    RecordWriter own;
    own.add("upstage.prop", use.prop)
        .addUnlessDefault("upstage.animation", playedAnimation(document, use));
    if (appearance.partNames.size() > 1) {
        own.add("upstage.part", appearance.partNames[part]);
    }
    own.add("upstage.origin", -strip.area.topLeft())
        .add("upstage.reference", strip.sprite.part().reference)
        .add("upstage.shape", Json(solidRecord(appearance, part)));

    const Json::Members custom = prop != nullptr ? prop->properties : Json::Members();
    if (const QString kind = builtInOf(custom, "class"); !kind.isEmpty()) {
        map.add({{"type", kind}});
    }
    map.properties(*own.finish(custom).as<Json::Members>());
    if (const auto shapes =
            prop != nullptr && part == 0 ? collision.shapesOf(*prop) : std::vector<Marker>();
        !shapes.empty()) {
        map.open("objectgroup", {{"draworder", "index"}});
        int number = 0;
        for (const Marker& shape : shapes) {
            writeTiledMarker(map, shape, ++number, strip.area.topLeft(), true);
        }
        map.close();
    }
}

} // namespace upstage
