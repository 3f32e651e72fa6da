#include "authoring/depth/thing_props.hpp"

#include "authoring/shape_fitting.hpp"
#include "authoring/shape_presets.hpp"
#include "authoring/tile_collage.hpp"
#include "model/shape_edits.hpp"
#include "model/tiled_hints.hpp"

#include <QCryptographicHash>

#include <algorithm>

namespace upstage::depth {
namespace {

/// What hangs in the air is this many cells up, so that a character passes under it.
constexpr int cellsOfHeadRoom = 3;

QRect solidBoundsOfAll(const PaintedMap& map, const std::vector<int>& sprites) {
    QRect bounds;
    for (const int sprite : sprites) {
        bounds |= map.solidBoundsOf(sprite);
    }
    return bounds;
}

/// Returns the screen rectangle of the ground that the map says a thing blocks. It is empty unless
/// that is a plain rectangle which leaves some of the art for the height.
QRect blockedGroundOf(const PaintedMap& map, const std::vector<int>& tiles) {
    QRect ground;
    qint64 area = 0;
    for (const int tile : tiles) {
        const SpriteArt& art = map.artOf(tile);
        const sortcore::Box box =
            art.appearance->look.parts().front().shape.bounds(map[tile].placement);
        const QRect own =
            art.prop->parts.front().shape
                ? toQRect({box.min.x, -box.min.y - box.max.z, box.max.x, -box.min.y - box.min.z})
                : map.solidBoundsOf(tile);
        if (art.blocks) {
            ground |= own;
            area += qint64{own.width()} * own.height();
        }
    }
    const int height = ground.top() - solidBoundsOfAll(map, tiles).top();
    const bool isPlain = 5 * area >= 4 * qint64{ground.width()} * ground.height();
    return isPlain && 2 * height >= map[tiles.front()].cellArea.height() ? ground : QRect();
}

} // namespace

ThingProps::ThingProps(PaintedMap& map, const LayerRoles& roles) : map_(map), roles_(roles) {}

ThingPlace ThingProps::placeOf(const std::vector<int>& tiles) const {
    QRect cells;
    for (const int tile : tiles) {
        cells |= map_[tile].cellArea;
    }
    const bool flipX =
        std::ranges::all_of(tiles, [&](int tile) { return map_[tile].placement.flipX; });
    const int cellHeight = map_[tiles.front()].cellArea.height();
    const QPoint foot(cells.x() + (cells.width() + (flipX ? 1 : 0)) / 2,
                      cells.y() + cells.height() - (cellHeight + 1) / 2);
    const Placement placement{atHeight(foot), flipX};

    // Only the order within one cell shows, so the layers that the tiles are on do not count.
    std::vector<std::pair<std::pair<int, int>, QString>> pieces;
    for (const int tile : tiles) {
        const Placement relative = relativeTo(map_[tile].placement, placement);
        const QPoint at = onScreen(relative.position);
        pieces.push_back(
            {{at.y(), at.x()}, map_.artOf(tile).reference + (relative.flipX ? u'<' : u'>')});
    }
    std::ranges::stable_sort(pieces, {}, [](const auto& piece) { return piece.first; });
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [at, art] : pieces) {
        hash.addData(QStringLiteral("%1 %2 %3\n").arg(at.first).arg(at.second).arg(art).toUtf8());
    }
    const LayerSettings& layer = map_.layerOf(tiles.front());
    return {"thing-" + QString::fromLatin1(hash.result().toHex().left(8)), placement,
            layer.grid->cellAt(foot - onScreen(layer.offset))};
}

const Prop& ThingProps::propOf(const Thing& thing) {
    const QString name = thing.sprites.size() == 1 ? map_.artOf(thing.sprites.front()).reference
                                                   : placeOf(thing.sprites).propName;
    const auto [entry, isNew] = props_.try_emplace({name, thing.isFlat       ? 1
                                                          : thing.wallHeight ? 2
                                                                             : 0});
    if (isNew) {
        entry->second = unshapedPropOf(thing.sprites);
        giveShape(entry->second, thing);
    }
    return entry->second;
}

bool ThingProps::isFlat(const std::vector<int>& sprites) {
    const Prop& prop = propOf({sprites});
    const std::optional<ShapeSpec>& shape = prop.parts.front().shape;
    if (!shape || prop.parts.size() > 1) {
        return false;
    }
    return boundingBox(*shape).max.y <= 0;
}

Prop ThingProps::unshapedPropOf(const std::vector<int>& sprites) {
    if (sprites.size() == 1) {
        return *map_.artOf(sprites.front()).prop;
    }
    const ThingPlace place = placeOf(sprites);
    std::vector<CollageTile> tiles;
    for (const int sprite : sprites) {
        const SpriteArt& art = map_.artOf(sprite);
        const Placement relative = relativeTo(map_[sprite].placement, place.placement);
        for (std::size_t part = 0; part < art.prop->parts.size(); ++part) {
            tiles.push_back(
                {art.prop, art.appearance, part, onScreen(relative.position), relative.flipX});
        }
    }
    Prop prop = collageOf(tiles, map_.images());
    prop.name = place.propName;
    // A game that looked for a property on the tiles finds it on the prop.
    for (const CollageTile& tile : tiles) {
        for (const Json::Member& property : tile.prop->properties) {
            if (findMember(prop.properties, property.key) == nullptr &&
                property.key != hints::collision) {
                prop.properties.push_back(property);
            }
        }
    }
    return prop;
}

void ThingProps::giveShape(Prop& prop, const Thing& thing) {
    if (prop.parts.front().shape) {
        return;
    }
    FitHints hints = fitHintsOf(map_.level().settings);
    const int tall = solidBoundsOfAll(map_, thing.sprites).height();
    const int overhead = overheadHeightOf(thing);
    hints.leastHeight = overhead < tall ? overhead : 0;
    if (thing.isFlat) {
        applyPreset(prop, ShapePreset::Flat, hints, map_.images());
        prop.confidence = 50;
    } else if (hangsInAir(thing)) {
        applyPreset(prop, ShapePreset::Flat, hints, map_.images());
        PropPart& part = prop.parts.front();
        const int headRoom = cellsOfHeadRoom * map_[thing.sprites.front()].cellArea.height();
        reshape(part, part.shape.value(), withBase(part.shape.value(), headRoom));
        prop.confidence = 35;
    } else if (const QRect ground =
                   thing.sprites.size() > 1 ? blockedGroundOf(map_, thing.sprites) : QRect();
               !ground.isEmpty()) {
        const Placement place = placeOf(thing.sprites).placement;
        const QRect own = placedBy(ground.translated(-onScreen(place.position)), {{}, place.flipX});
        const int height = ground.top() - solidBoundsOfAll(map_, thing.sprites).top();
        reshape(prop.parts.front(), {},
                {.min = {own.x(), 0, -own.y() - own.height()},
                 .size = {own.width(), height, own.height()}});
        prop.confidence = 80;
    } else if (thing.wallHeight) {
        applyPreset(prop, ShapePreset::Flat, {}, map_.images());
        PropPart& part = prop.parts.front();
        ShapeSpec wall = part.shape.value();
        wall.size.y = std::min(std::max(*thing.wallHeight, hints.leastHeight), wall.size.z - 1);
        wall.size.z -= wall.size.y;
        reshape(part, part.shape.value(), wall);
        prop.confidence = 55;
    } else {
        fitProp(prop, hints, map_.images(), PartsToFit::WithoutShape);
    }
}

int ThingProps::overheadHeightOf(const Thing& thing) const {
    std::vector<int> overhead = thing.sprites;
    std::erase_if(overhead, [&](int sprite) {
        return !map_.isCellSized(sprite) ||
               roles_.layers[map_[sprite].layer].role != LayerRole::Overhead;
    });
    return overhead.empty() ? 0
                            : solidBoundsOfAll(map_, overhead).bottom() + 1 -
                                  solidBoundsOfAll(map_, thing.sprites).top();
}

/// A whole tree on such a layer still has a foot. A lintel or a canopy is cut off at the bottom, or
/// is a column of something long.
bool ThingProps::hangsInAir(const Thing& thing) const {
    const QRect bounds = solidBoundsOfAll(map_, thing.sprites);
    if (overheadHeightOf(thing) < bounds.height()) {
        return false;
    }
    int cutPixels = 0;
    for (const int tile : thing.sprites) {
        const QRect cell = map_[tile].cellArea;
        for (int x = cell.left(); x <= cell.right() && cell.bottom() == bounds.bottom(); ++x) {
            cutPixels += isSolid(map_.pixelOf(tile, {x, cell.bottom()})) ? 1 : 0;
        }
    }
    return thing.wallHeight || 2 * cutPixels > bounds.width();
}

} // namespace upstage::depth
