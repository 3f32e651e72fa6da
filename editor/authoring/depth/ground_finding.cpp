#include "authoring/depth/ground_finding.hpp"

#include <QSet>

#include <algorithm>

namespace upstage::depth {
namespace {

/// Two patches are of one material if their mean colours are this close.
constexpr int sameMaterial = 20;

LayerRole roleOf(const PaintedMap& map, const LayerRoles& roles, int sprite) {
    return roles.layers[map[sprite].layer].role;
}

bool isSaidToStand(LayerRole role) {
    return role == LayerRole::Standing || role == LayerRole::Overhead;
}

bool isSeeThrough(const PaintedMap& map, int sprite) {
    return map.artOf(sprite).isTranslucent() || map.layerOf(sprite).opacity < 0.75;
}

/// Returns the mean of the solid pixels in the upper or the lower half of a tile, or 0.
QRgb halfColour(const PaintedMap& map, int tile, bool upper) {
    const QRect cell = map[tile].cellArea;
    const int top = upper ? cell.top() : cell.top() + cell.height() / 2;
    std::array<int, 3> sums{};
    int count = 0;
    for (int y = top; y < top + (cell.height() + 1) / 2; ++y) {
        for (int x = cell.left(); x <= cell.right(); x += 2) {
            if (const QRgb pixel = map.pixelOf(tile, {x, y}); isSolid(pixel)) {
                sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel)};
                ++count;
            }
        }
    }
    return count == 0 ? 0 : qRgb(sums[0] / count, sums[1] / count, sums[2] / count);
}

/// Terrain is of one material from its top border to its bottom one. A house is a roof above a
/// wall, and a wall has a top above a front.
bool isOneMaterial(const PaintedMap& map, const TileGroup& group) {
    int votes = 0;
    for (const std::vector<int>& run : columnRunsOf(map, group.tiles)) {
        const auto match = [&](bool upperHalfOfTop) {
            return colourDistance(halfColour(map, run.front(), upperHalfOfTop),
                                  halfColour(map, run.back(), !upperHalfOfTop)) <= sameMaterial;
        };
        const bool same = run.size() == 1 ? map.fillsCell(run.front())
                                          : match(false) && (run.size() > 2 || match(true));
        votes += (same ? 1 : -1) * static_cast<int>(std::min<std::size_t>(run.size(), 4));
    }
    return votes > 0;
}

/// One can see the ground through a fence, but not through a path.
bool isMostlySolid(const PaintedMap& map, const TileGroup& group) {
    qint64 solid = 0;
    qint64 all = 0;
    for (const int tile : group.tiles) {
        solid += map.artOf(tile).solidArea;
        all += map[tile].cellArea.width() * map[tile].cellArea.height();
    }
    return 10 * solid >= 6 * all;
}

/// The edge of a shore or of a lawn runs on into the floor beside it. A thing has an outline.
bool blendsIntoFloor(const PaintedMap& map, const TileGroup& group) {
    QSet<QPoint> own;
    for (const int tile : group.tiles) {
        own.insert(map[tile].cellArea.topLeft());
    }
    int blending = 0;
    int ending = 0;
    for (const int tile : group.tiles) {
        const QRect cell = map[tile].cellArea;
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const QRect beside = cell.translated(step.x() * cell.width(), step.y() * cell.height());
            const std::vector<int>& floor = map.tilesAt(beside.topLeft());
            const QRect edge = beside.translated(-step) & cell;
            if (floor.empty() || own.contains(beside.topLeft())) {
                continue;
            }
            for (int y = edge.top(); y <= edge.bottom(); ++y) {
                for (int x = edge.left(); x <= edge.right(); ++x) {
                    if (const QRgb pixel = map.pixelOf(tile, {x, y}); isSolid(pixel)) {
                        const QRgb next = map.pixelOf(floor.front(), QPoint(x, y) + step);
                        ++(isSolid(next) && colourDistance(pixel, next) <= 10 ? blending : ending);
                    }
                }
            }
        }
    }
    return blending > ending &&
           4 * blending >= std::ssize(group.tiles) * map[group.tiles.front()].cellArea.width();
}

/// A bridge or a pier leads from one kind of floor to another.
bool joinsTwoFloors(const PaintedMap& map, const TileGroup& group) {
    const auto floorUnder = [&](int tile) {
        return halfColour(map, map.tilesAt(map[tile].cellArea.topLeft()).front(), true);
    };
    const int first = group.tiles.front();
    const int last = group.tiles.back();
    return group.tiles.size() >= 6 && !isBottomTile(map, first) && !isBottomTile(map, last) &&
           colourDistance(floorUnder(first), floorUnder(last)) > sameMaterial;
}

/// A deck is a rectangle, and a tree is not.
bool isRectangular(const PaintedMap& map, const TileGroup& group) {
    QRect bounds;
    qint64 area = 0;
    for (const int tile : group.tiles) {
        bounds |= map.solidBoundsOf(tile);
        area += map.artOf(tile).solidArea;
    }
    return 100 * area >= 82 * qint64{bounds.width()} * bounds.height();
}

/// Flowers, pebbles and cracks are too low or too thin to hide anyone.
bool isSpeck(const PaintedMap& map, const std::vector<int>& sprites, QSize cell) {
    QRect bounds;
    int area = 0;
    for (const int sprite : sprites) {
        if (map.artOf(sprite).blocks) {
            return false;
        }
        bounds |= map.solidBoundsOf(sprite);
        area += map.artOf(sprite).solidArea;
    }
    const bool isSparse = bounds.height() <= cell.height() &&
                          3 * area < bounds.width() * bounds.height() &&
                          5 * area < cell.width() * cell.height() * std::ssize(sprites);
    return isSparse || 5 * bounds.height() <= 2 * std::min(cell.height(), 24);
}

/// Whether most of the points in the tile's cell are solid.
bool coversCell(const PaintedMap& map, int tile) {
    const QRectF cell = map[tile].cellArea;
    int covered = 0;
    for (const QPointF way :
         {QPointF(0, 0), QPointF(0.3, 0), QPointF(-0.3, 0), QPointF(0, 0.3), QPointF(0, -0.3)}) {
        const QPointF point =
            cell.center() + QPointF(way.x() * cell.width(), way.y() * cell.height());
        covered += isSolid(map.pixelOf(tile, point.toPoint())) ? 1 : 0;
    }
    return covered == 5;
}

} // namespace

bool isPlainGround(const PaintedMap& map, const LayerRoles& roles, int tile) {
    const LayerEvidence& layer = roles.layers[map[tile].layer];
    const bool isFloor =
        layer.role == LayerRole::Ground || (layer.isFloor && isBottomTile(map, tile));
    return isSeeThrough(map, tile) || (isFloor && map.fillsCell(tile));
}

bool isGroundGroup(const PaintedMap& map, const LayerRoles& roles, const TileGroup& group) {
    const auto any = [&](auto test) {
        return std::ranges::any_of(group.tiles,
                                   [&](int tile) { return test(roleOf(map, roles, tile)); });
    };
    if (any([](LayerRole role) { return role == LayerRole::Overhead; })) {
        return false;
    }
    if (isSpeck(map, group.tiles, map[group.tiles.front()].cellArea.size())) {
        return true;
    }
    if (any(isSaidToStand)) {
        return false;
    }
    const bool isPicture = group.isOnePicture && group.tiles.size() > 1;
    const auto isLoneFloor = [&](int tile) {
        return roles.layers[map[tile].layer].isFloor && isBottomTile(map, tile);
    };
    const bool isSaidToLie = !any([](LayerRole role) { return role != LayerRole::Ground; });
    if (std::ranges::all_of(group.tiles, isLoneFloor) || (isSaidToLie && !isPicture)) {
        return true;
    }
    const bool blocks =
        std::ranges::all_of(group.tiles, [&](int tile) { return map.artOf(tile).blocks; });
    const bool mayBeTerrain = isPicture ? isRectangular(map, group) && joinsTwoFloors(map, group)
                                        : isMostlySolid(map, group);
    return blendsIntoFloor(map, group) || (mayBeTerrain && !blocks && isOneMaterial(map, group));
}

bool isBackdrop(const PaintedMap& map, int sprite) {
    const std::optional<QRect>& level = map.level().settings.bounds;
    const QRect art = map.boundsOf(sprite);
    const QSize cell = map.level().settings.grid.size;
    return level && 3 * art.width() >= 2 * level->width() && 3 * art.height() >= level->height() &&
           art.width() > 6 * cell.width();
}

bool isGroundSprite(const PaintedMap& map, const LayerRoles& roles, int sprite,
                    const std::function<bool()>& isFlat) {
    const LayerEvidence& layer = roles.layers[map[sprite].layer];
    if (isSeeThrough(map, sprite) || isBackdrop(map, sprite)) {
        return true;
    }
    if (layer.storey > 0 || layer.role == LayerRole::Overhead) {
        return false;
    }
    if (!map[sprite].isTile()) {
        return layer.role == LayerRole::Ground || isFlat();
    }
    const QSize cell = map[sprite].cellArea.size();
    const int rise = riseOf(map, sprite) - roles.floorRise;
    const bool isFloor =
        (layer.isFloor && isBottomTile(map, sprite)) || layer.role == LayerRole::Ground;
    return (isFloor && 2 * rise <= cell.height()) ||
           (layer.role != LayerRole::Standing && 6 * rise <= cell.height() &&
            coversCell(map, sprite)) ||
           isSpeck(map, {sprite}, cell) || isFlat();
}

} // namespace upstage::depth
