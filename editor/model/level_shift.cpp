#include "model/level_shift.hpp"

#include "model/game_camera.hpp"
#include "model/object_links.hpp"
#include "model/tile_matching.hpp"
#include "model/tile_names.hpp"
#include "model/tile_props.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace upstage {
namespace {

/// Returns the new ids of the objects whose id ends in the key of a cell.
QHash<QString, QString> shiftedIds(const Level& level, Cell shift) {
    static const QRegularExpression named(QStringLiteral(R"(-c(m?\d{1,5})r(m?\d{1,5})(n\d+)?$)"));
    QHash<QString, QString> ids;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            if (const auto match = named.match(object.id); match.hasMatch()) {
                const auto number = [&](int group) {
                    return match.captured(group).replace(u'm', u'-').toInt();
                };
                ids.insert(object.id, object.id.left(match.capturedStart() + 1) +
                                          cellKeyOf(Cell{number(2), number(1)} + shift) +
                                          match.captured(3));
            }
        }
    }
    return ids;
}

/// A layer with other cells moves by its offset.
bool movesByCells(const LayerSettings& layer, const TileGrid& grid) {
    return layer.grid && sameCells(*layer.grid, grid);
}

void renameEnds(Level& level, const TileGrid& grid, Cell shift,
                const QHash<QString, QString>& ids) {
    const TileNames names(level);
    const auto rename = [&](QString& name) {
        if (const auto tile = names.find(name);
            tile && movesByCells(level.layers[tile->layer].settings, grid)) {
            name = names.nameOf({tile->layer, tile->cell + shift});
        } else {
            name = ids.value(name, name);
        }
    };
    for (Pin& pin : level.pins) {
        rename(pin.behind);
        rename(pin.front);
    }
    for (AcceptedFinding& finding : level.settings.accepted) {
        rename(finding.actor);
        std::ranges::for_each(finding.objects, rename);
    }
}

} // namespace

QPoint distanceOf(const TileGrid& grid, Cell shift) {
    return grid.boundsOf(shift).topLeft() - grid.boundsOf({}).topLeft();
}

void shiftLevel(Level& level, const TileGrid& grid, Cell shift) {
    const QPoint distance = distanceOf(grid, shift);
    const QHash<QString, QString> ids = shiftedIds(level, shift);
    renameEnds(level, grid, shift, ids);
    relink(level.settings.properties, ids);
    if (hasParallax(level)) {
        level.settings.parallaxOrigin += distance;
    }
    if (level.settings.walk.area) {
        level.settings.walk.area->translate(distance);
    }
    for (Layer& layer : level.layers) {
        relink(layer.settings.properties, ids);
        for (Object& object : layer.objects) {
            object.id = ids.value(object.id, object.id);
            object.at = withinWorld(object.at + atHeight(distance));
            relink(object, ids);
        }
        for (Marker& marker : layer.settings.markers) {
            marker.points.translate(distance);
            relink(marker.properties, ids);
        }
        if (movesByCells(layer.settings, grid)) {
            for (auto& [cell, tile] : std::exchange(layer.tiles, {})) {
                if ((cell + shift).withinLimits()) {
                    layer.tiles.emplace_hint(layer.tiles.end(), cell + shift, std::move(tile));
                }
            }
        } else if (layer.settings.grid) {
            layer.settings.offset = withinWorld(layer.settings.offset + atHeight(distance));
        }
    }
}

} // namespace upstage
