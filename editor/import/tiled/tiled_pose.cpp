#include "import/tiled/tiled_pose.hpp"

#include <cmath>

namespace upstage::tiled {
namespace {

QSizeF scaleTo(QSizeF size, QSize natural, bool keepsAspect) {
    const QSizeF scale(size.width() / natural.width(), size.height() / natural.height());
    const double least = std::min(scale.width(), scale.height());
    return keepsAspect ? QSizeF(least, least) : scale;
}

/// Returns the pose of a tile that is drawn into `box`, and then turned around the origin.
Pose poseIn(const QRectF& box, double turn, const TileUse& tile, const TileGrid& grid) {
    const QSizeF scale = scaleTo(box.size(), sizeOf(*tile.set, tile.id), tile.set->keepsAspect);
    const auto length = [](double value) { return std::max(1, qRound(std::abs(value))); };
    Pose pose{{length(box.width()), length(box.height())}, tile.flipX, tile.flipY};
    QPointF middle = box.center() + QPointF(tile.set->offset.x() * scale.width(),
                                            tile.set->offset.y() * scale.height());
    if (grid.kind == TileGrid::Kind::Hexagonal) {
        pose.rotation = (tile.diagonal ? 60 : 0) + (tile.turned120 ? 120 : 0);
    } else if (tile.diagonal) {
        pose = {pose.size, tile.flipY, !tile.flipX, 90};
        // When its width and height are swapped, the tile keeps its bottom left corner.
        middle += QPointF(1, 1) * (box.height() - box.width()) / 2;
    }
    pose.mirrorX ^= box.width() < 0;
    pose.mirrorY ^= box.height() < 0;
    pose.middle = QTransform().rotate(turn).map(middle);
    constexpr double steps = 1000;
    pose.rotation =
        std::fmod(std::round((pose.rotation + turn + 360) * steps), 360 * steps) / steps;
    return pose;
}

} // namespace

Art artOf(const Tileset& set, int id) {
    Q_ASSERT(set.has(id) && set.columns > 0);
    if (!set.sheet) {
        const TileDetails& tile = set.tiles.at(id);
        return {.image = tile.image.path,
                .region = tile.region,
                .adjust = {.transparent = tile.image.transparent}};
    }
    // A tile that exists only by the stated count may lie far outside the image.
    const auto start = [&](int index, int length) {
        return static_cast<int>(std::min<qint64>(
            set.margin + qint64{index} * (length + set.spacing), sortcore::maxExtent));
    };
    return {.image = set.sheet->path,
            .region = QRect({start(id % set.columns, set.tileSize.width()),
                             start(id / set.columns, set.tileSize.height())},
                            set.tileSize),
            .adjust = {.transparent = set.sheet->transparent}};
}

QSize sizeOf(const Tileset& set, int id) {
    if (set.sheet) {
        return set.tileSize;
    }
    const TileDetails& tile = set.tiles.at(id);
    return tile.region ? tile.region->size() : tile.image.size;
}

Adjustment Pose::adjustmentOf(QSize natural, bool keepsAspect) const {
    const QSizeF scale = scaleTo(size, natural, keepsAspect);
    return {.scale = {mirrorX ? -scale.width() : scale.width(),
                      mirrorY ? -scale.height() : scale.height()},
            .rotation = rotation};
}

QString Pose::nameEnding(QSize natural) const {
    QString ending;
    if (size != natural) {
        ending += QStringLiteral("~%1x%2").arg(size.width()).arg(size.height());
    }
    if (mirrorX || mirrorY) {
        ending += !mirrorY ? u"~h" : mirrorX ? u"~hv" : u"~v";
    }
    if (rotation != 0) {
        ending += "~r" + QString::number(rotation);
    }
    return ending;
}

Pose poseInCell(const TileUse& tile, const TileGrid& grid) {
    const QSize size = tile.set->fillsCell ? grid.size : sizeOf(*tile.set, tile.id);
    return poseIn(QRect({0, grid.size.height() - size.height()}, size), 0, tile, grid);
}

Pose poseOf(const MapObject& object, const TileGrid& grid) {
    Q_ASSERT(object.tile);
    const TileUse& tile = *object.tile;
    const QSize natural = sizeOf(*tile.set, tile.id);
    const QSizeF size(object.size.width() == 0 ? natural.width() : object.size.width(),
                      object.size.height() == 0 ? natural.height() : object.size.height());
    const QPointF alignment =
        tile.set->alignment.value_or(QPointF(grid.kind == TileGrid::Kind::Isometric ? 0.5 : 0, 1));
    return poseIn({{-alignment.x() * size.width(), -alignment.y() * size.height()}, size},
                  object.rotation, tile, grid);
}

} // namespace upstage::tiled
