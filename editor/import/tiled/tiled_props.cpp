#include "import/tiled/tiled_props.hpp"

#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "formats/level_format.hpp"
#include "formats/record_writer.hpp"
#include "import/tiled/tiled_geometry.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"
#include "model/shape_edits.hpp"
#include "model/tiled_hints.hpp"

#include <QRegularExpression>

namespace upstage::tiled {
namespace {

/// Above this number, only the tiles in use become props.
constexpr int maxAddedTiles = 50'000;

AdjustedFrame frameOf(const TileUse& tile, const Pose& pose) {
    const QSize natural = sizeOf(*tile.set, tile.id);
    return adjustedFrame(natural, pose.adjustmentOf(natural, tile.set->keepsAspect));
}

/// Returns the top left of the adjusted picture, in the same coordinates as Pose::middle.
QPointF cornerOf(const TileUse& tile, const Pose& pose) {
    const QRectF whole({}, sizeOf(*tile.set, tile.id));
    return pose.middle - frameOf(tile, pose).transform.map(whole.center());
}

Art posedArt(const TileUse& tile, const Pose& pose, QPoint origin) {
    Art art = artOf(*tile.set, tile.id);
    const std::optional<QRgb> transparent = art.adjust.transparent;
    art.adjust = pose.adjustmentOf(sizeOf(*tile.set, tile.id), tile.set->keepsAspect);
    art.adjust.transparent = transparent;
    art.origin = origin;
    return art;
}

/// Returns the pose of the unchanged tile in a cell.
Pose plainPose(const TileUse& tile, const TileGrid& grid) {
    const QSize size = sizeOf(*tile.set, tile.id);
    const QRectF box(QPoint(0, grid.size.height() - size.height()) + tile.set->offset, size);
    return {.size = size, .middle = box.center()};
}

} // namespace

QString plainName(const QString& name) {
    static const QRegularExpression dividers(QStringLiteral("[/@#~:]"));
    return name.simplified().replace(dividers, QStringLiteral("_"));
}

std::size_t PropMaker::addSet(const QString& name) {
    const QString key = *keys_.insert(
        unusedName(plainName(name), [&](const QString& wanted) { return keys_.contains(wanted); }));
    result_.sets.push_back({key});
    return result_.sets.size() - 1;
}

const PropMaker::TilesetProps& PropMaker::propsOf(const Tileset& set) {
    const auto [entry, isNew] = propsByTileset_.try_emplace(&set);
    TilesetProps& tilesetProps = entry->second;
    if (isNew) {
        tilesetProps.index = addSet(set.name);
    }
    if (isNew && !set.sheet) {
        QSet<QString> taken;
        for (const auto& [id, tile] : set.tiles) {
            const QString stem = plainName(stemOf(tile.image.path));
            const bool shared = tile.region || stem.isEmpty() || taken.contains(stem);
            tilesetProps.names[id] = *taken.insert(
                unusedName(shared ? QString(stem + u'-' + QString::number(id)) : stem,
                           [&](const QString& name) { return taken.contains(name); }));
        }
    }
    return tilesetProps;
}

void PropMaker::addAllTiles(const Tileset& set) {
    if (propsByTileset_.contains(&set)) {
        return;
    }
    propsOf(set);
    const auto add = [&](const TileUse& tile) {
        const Pose pose = plainPose(tile, grid_);
        referenceTo(tile, pose, footOf(tile, pose));
    };
    if (!set.sheet) {
        for (const auto& [id, details] : set.tiles) {
            add({&set, id});
        }
    } else if (references_.size() + set.count.value_or(0) > maxAddedTiles) {
        result_.note(QObject::tr("“%1” has so many tiles that those not in use were left out.")
                         .arg(set.name));
    } else {
        for (int id = 0; id < set.count.value_or(0); ++id) {
            const std::optional<QRect> shown = shownPartOf(artOf(set, id));
            if (!shown || !shown->isEmpty() || set.tiles.contains(id) ||
                set.terrains.contains(id)) {
                add({&set, id});
            }
        }
    }
}

QPoint PropMaker::originInCell(const TileUse& tile, const Pose& pose) const {
    return onScreen(grid_.anchorOf({}, false)) - grid_.boundsOf({}).topLeft() -
           nearestPixel(cornerOf(tile, pose));
}

QPoint PropMaker::footOf(const TileUse& tile, const Pose& pose) const {
    const Pose plain = plainPose(tile, grid_);
    const QSize size = frameOf(tile, pose).size;
    // If a collection's image would not stand in the middle of a cell, it is not made for the grid.
    if (!tile.set->sheet && 2 * plain.middle.x() != grid_.size.width()) {
        return {size.width() / 2, size.height()};
    }
    const QPoint origin = originInCell(tile, plain);
    const QPointF fromFoot = origin - QPoint(plain.size.width() / 2, plain.size.height());
    return QPoint(size.width() / 2, size.height()) +
           nearestPixel({fromFoot.x() * pose.size.width() / plain.size.width(),
                         fromFoot.y() * pose.size.height() / plain.size.height()});
}

Tile PropMaker::tileFor(const TileUse& tile) {
    Pose pose = poseInCell(tile, grid_);
    // A level mirrors a tile around the middle of its cell, and Tiled around the middle of the
    // tile.
    const bool flipX = tile.flipX && 2 * pose.middle.x() == grid_.size.width() &&
                       (grid_.kind != TileGrid::Kind::Hexagonal || pose.rotation == 0);
    if (flipX) {
        TileUse unflipped = tile;
        unflipped.flipX = false;
        pose = poseInCell(unflipped, grid_);
    }
    return {referenceTo(tile, pose, originInCell(tile, pose)), flipX};
}

PropMaker::ObjectPlacement PropMaker::placementOf(const MapObject& object) {
    const TileUse& tile = *object.tile;
    Pose pose = poseOf(object, grid_);
    const bool flipX = pose.rotation == 0 && std::exchange(pose.mirrorX, false);
    const QPoint origin = footOf(tile, pose);
    const AdjustedFrame frame = frameOf(tile, pose);
    const int across = flipX ? frame.size.width() - origin.x() : origin.x();
    // Art that lies midway between two pixels is drawn toward its own right and bottom.
    constexpr double nudge = 1e-5;
    const QPointF toward = frame.transform.map(QPointF(1, 1)) - frame.transform.map(QPointF());
    const QPointF tieBreak(flipX || toward.x() < 0 ? -nudge : 0, toward.y() < 0 ? -nudge : 0);
    return {referenceTo(tile, pose, origin), flipX,
            cornerOf(tile, pose) + QPointF(across, origin.y()) + tieBreak};
}

Prop PropMaker::propOf(const MapObject& object) {
    const Pose pose = poseOf(object, grid_);
    return make(*object.tile, pose, footOf(*object.tile, pose));
}

QString PropMaker::propOf(const Image& image, QPoint origin) {
    if (!pictures_) {
        pictures_ = addSet(QStringLiteral("images"));
    }
    PropSet& set = result_.sets[*pictures_];
    const Art art{
        .image = image.path, .origin = origin, .adjust = {.transparent = image.transparent}};
    const QString stem = plainName(stemOf(image.path));
    const QString name = unusedName(stem.isEmpty() ? set.key : stem, [&](const QString& wanted) {
        const auto index = indexByName(set.props, wanted);
        return index && set.props[*index].parts.front().art != art;
    });
    if (!indexByName(set.props, name)) {
        set.props.push_back({name, {{.art = art}}});
    }
    return set.key + u'/' + name;
}

QString PropMaker::referenceTo(const TileUse& tile, const Pose& pose, QPoint origin) {
    const TilesetProps& tilesetProps = propsOf(*tile.set);
    QString name = tile.set->sheet ? QString("tile-" + QString::number(tile.id))
                                   : tilesetProps.names.at(tile.id);
    name += pose.nameEnding(sizeOf(*tile.set, tile.id));
    if (origin != footOf(tile, pose)) {
        name += u"~cell";
    }
    PropSet& set = result_.sets[tilesetProps.index];
    const QString reference = set.key + u'/' + name;
    if (!references_.contains(reference)) {
        Prop& prop = set.props.emplace_back(make(tile, pose, origin));
        prop.name = name;
        // A turned or flipped variant has other sides.
        if (!name.contains(u'~') && tile.set->terrains.contains(tile.id)) {
            prop.terrains = tile.set->terrains.at(tile.id);
        }
    }
    return *references_.insert(reference);
}

Prop PropMaker::make(const TileUse& tile, const Pose& pose, QPoint origin) {
    const Tileset& set = *tile.set;
    Prop prop{.parts = {{.art = posedArt(tile, pose, origin)}}, .properties = set.properties};
    const auto found = set.tiles.find(tile.id);
    if (found == set.tiles.end()) {
        return prop;
    }
    const TileDetails& details = found->second;
    prop.properties = withDefaults(set.properties, details.properties);
    prop.weight = details.probability;
    if (!details.collision.empty()) {
        addCollision(tile, prop);
    }
    Animation animation{QStringLiteral("default")};
    for (const TileFrame& frame : details.frames) {
        const TileUse shown{&set, frame.tile};
        const QPoint shift = nearestPixel(cornerOf(tile, pose) - cornerOf(shown, pose));
        // Tiled stops at a frame with no duration.
        animation.frames.push_back({frame.milliseconds == 0
                                        ? longestFrameTime
                                        : std::min(frame.milliseconds, longestFrameTime),
                                    posedArt(shown, pose, origin + shift)});
    }
    if (!animation.frames.empty()) {
        prop.defaultAnimation = animation.name;
        prop.animations.push_back(std::move(animation));
    }
    return prop;
}

void PropMaker::addCollision(const TileUse& tile, Prop& prop) {
    PropPart& part = prop.parts.front();
    const Tileset& set = *tile.set;
    const std::vector<MapObject>& shapes = set.tiles.at(tile.id).collision;
    const QSize size = sizeOf(set, tile.id);
    const QTransform toProp = adjustedFrame(size, part.art.adjust).transform *
                              QTransform::fromTranslate(-part.art.origin.x(), -part.art.origin.y());
    QTransform projection;
    QTransform toTile;
    if (const std::optional<QSize> cell = set.isometricCell) {
        // The cell lies in the bottom left corner of the tile.
        projection = projectionOf({.kind = TileGrid::Kind::Isometric, .size = *cell});
        toTile.translate(cell->width() / 2.0, size.height() - cell->height());
    }
    const QRectF shown = shownPartOf(part.art).value_or(QRect({}, size));
    part.shape = footprints_.solidOn(shapes, projection, toTile * toProp,
                                     nearestPixel(toProp.mapRect(shown).topLeft()).y());
    if (part.shape) {
        part.reference = upstage::footOf(*part.shape);
    }
    if (!part.shape || !std::ranges::all_of(shapes, FootprintMaker::enclosesGround)) {
        result_.note(QObject::tr("Collision shapes of “%1” that are points or lines, or are too "
                                 "large, give no footprint.")
                         .arg(set.name));
    }
    const QTransform toArt = toTile * adjustedFrame(size, part.art.adjust).transform;
    const auto stored = [&](const MapObject& shape) {
        Marker marker = plainMarkerOf(shape, projection, toArt);
        marker.id = QStringLiteral("shape");
        std::erase_if(marker.properties,
                      [](const Json::Member& one) { return one.key.startsWith(hints::folderOf); });
        return writeMarker(marker, {});
    };
    setProperty(prop.properties, hints::collision, arrayOf(shapes, stored));
}

std::optional<QRect> PropMaker::shownPartOf(const Art& art) {
    if (std::exchange(lastPath_, art.image) != art.image) {
        try {
            const auto embedded = result_.images.find(art.image);
            lastImage_ = embedded != result_.images.end() ? embedded->second
                         : QFileInfo(art.image).isFile()  ? readArt(art.image)
                                                          : QImage();
        } catch (const FileError&) {
            // The level reports it as a problem.
            lastImage_ = {};
        }
    }
    const QRect region = art.region.value_or(lastImage_.rect());
    if (lastImage_.isNull() || !lastImage_.rect().contains(region)) {
        return std::nullopt;
    }
    QImage piece = lastImage_.copy(region).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (art.adjust.transparent) {
        auto* pixels = reinterpret_cast<QRgb*>(piece.bits());
        std::replace(pixels, pixels + qsizetype{piece.width()} * piece.height(),
                     *art.adjust.transparent, QRgb{0});
    }
    return opaqueBounds(piece, piece.rect());
}

} // namespace upstage::tiled
