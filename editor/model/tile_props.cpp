#include "model/tile_props.hpp"

#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"

namespace upstage {
namespace {

bool mayCover(const Layer& layer, const std::vector<Occurrence>& occurrences) {
    const auto hasCell = [&](const Occurrence::Found& tile) {
        return layer.tiles.contains(tile.cell);
    };
    return !layer.objects.empty() || std::ranges::any_of(occurrences, [&](const Occurrence& place) {
        return std::ranges::any_of(place.tiles, hasCell);
    });
}

/// Returns the nearest graph layer that nothing under the tiles would hide, or else the tiles' top
/// layer.
int layerToJoin(const Level& level, const std::vector<Occurrence>& occurrences) {
    int lowest = 0;
    int highest = 0;
    for (const Occurrence& place : occurrences) {
        const auto [low, high] = std::ranges::minmax(place.tiles, {}, &Occurrence::Found::layer);
        lowest = std::max(lowest, low.layer);
        highest = std::max(highest, high.layer);
    }
    const auto sorts = [&](int index) {
        const LayerSettings& layer = level.layers[index].settings;
        return layer.sort == SortMode::Graph && layer.visible;
    };
    for (int index = lowest; index < std::ssize(level.layers); ++index) {
        if (sorts(index)) {
            return index;
        }
    }
    for (int index = lowest - 1; index >= 0; --index) {
        if (sorts(index)) {
            return index;
        }
        if (mayCover(level.layers[index], occurrences)) {
            break;
        }
    }
    return highest;
}

/// Returns the layer whose tint and opacity the replacement objects need.
const LayerSettings& topLayerOf(const Level& level, const std::vector<Occurrence>& occurrences) {
    Q_ASSERT(!occurrences.empty() && !occurrences.front().tiles.empty());
    return level.layers[occurrences.front().tiles.back().layer].settings;
}

Edits eraseOccurrences(const std::vector<Occurrence>& occurrences) {
    std::map<int, edit::ChangeTiles> byLayer;
    for (const Occurrence& place : occurrences) {
        for (const Occurrence::Found& tile : place.tiles) {
            byLayer[tile.layer].cells[tile.cell] = std::nullopt;
        }
    }
    Edits edits;
    for (auto& [layer, change] : byLayer) {
        change.layer = layer;
        edits.emplace_back(std::move(change));
    }
    return edits;
}

/// Hands the pins of each occurrence's tiles to its object. Pins that become alike become one.
Edits passPinsToObjects(const Document& document, const std::vector<Occurrence>& occurrences,
                        const std::vector<Object>& objects) {
    Q_ASSERT(occurrences.size() == objects.size());
    std::map<TileLocation, QString> heirs;
    QSet<QString> ids;
    for (std::size_t index = 0; index < occurrences.size(); ++index) {
        ids.insert(objects[index].id);
        for (const Occurrence::Found& tile : occurrences[index].tiles) {
            heirs[{tile.layer, tile.cell}] = objects[index].id;
        }
    }
    const auto heirOf = [&](const QString& end) {
        const auto tile = document.locateTile(end);
        const auto heir = tile ? heirs.find(*tile) : heirs.end();
        return heir != heirs.end() ? heir->second : end;
    };
    edit::ChangePins change;
    QSet<std::pair<QString, QString>> passed;
    for (Pin& pin : withEndsRenamed(document.level().pins, heirOf)) {
        const std::pair ends(pin.behind, pin.front);
        if (!passed.contains(ends)) {
            change.pins.push_back(std::move(pin));
        }
        if (ids.contains(ends.first) || ids.contains(ends.second)) {
            passed.insert(ends);
        }
    }
    return {std::move(change)};
}

} // namespace

QPoint footOf(const TileProp& made, const TileGrid& grid) {
    QRect cells;
    for (const TileProp::Piece& piece : made.tiles) {
        cells |= grid.boundsOf(piece.cell);
    }
    return {cells.x() + cells.width() / 2,
            cells.y() + cells.height() - (grid.size.height() + 1) / 2};
}

std::vector<Object> replacementObjectsFor(const Level& level, const TileProp& made,
                                          const std::vector<Occurrence>& occurrences) {
    QSet<QString> ids;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            ids.insert(object.id);
        }
    }
    std::vector<Object> objects;
    for (const Occurrence& occurrence : occurrences) {
        const Occurrence::Found& first = occurrence.tiles.front();
        const TileProp::Piece& piece = made.tiles[first.piece];
        const TileGrid& grid = *level.layers[first.layer].settings.grid;
        const Vec3 toFoot =
            atHeight(footOf(made, grid)) - grid.anchorOf(piece.cell, piece.tile.flipX);
        const Vec3 foot = grid.anchorOf(first.cell, piece.tile.flipX != occurrence.flipX) +
                          mirrored(toFoot, occurrence.flipX);

        const Cell cell = grid.cellAt(onScreen(foot));
        const QString id = unusedName(
            propNameOf(made.prop) + u'-' + cellKeyOf(cell),
            [&](const QString& name) { return ids.contains(name); }, u'n');
        ids.insert(id);
        objects.push_back({id, made.prop, withinWorld(foot + occurrence.offset), occurrence.flipX});
    }
    return objects;
}

void joinOccurrences(Level& level, const TileProp& made) {
    const std::vector<Occurrence> occurrences = findOccurrences(level, made, LockedLayers::Search);
    std::vector<Object> objects = replacementObjectsFor(level, made, occurrences);
    for (std::size_t index = 0; index < occurrences.size(); ++index) {
        for (const Occurrence::Found& tile : occurrences[index].tiles) {
            level.layers[tile.layer].tiles.erase(tile.cell);
        }
        level.layers[occurrences[index].tiles.back().layer].objects.push_back(
            std::move(objects[index]));
    }
}

bool acceptsReplacementObjects(const LayerSettings& layer) {
    return layer.sort == SortMode::Graph && layer.editable() && !layer.grid;
}

std::optional<int> replacementLayerFor(const Level& level,
                                       const std::vector<Occurrence>& occurrences) {
    if (occurrences.empty()) {
        return std::nullopt;
    }
    const int joined = layerToJoin(level, occurrences);
    std::optional<int> home;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const LayerSettings& layer = level.layers[index].settings;
        if (acceptsReplacementObjects(layer) && sameLook(layer, topLayerOf(level, occurrences)) &&
            (!home || std::abs(index - joined) < std::abs(*home - joined)) &&
            sortTogether(level, index, joined)) {
            home = index;
        }
    }
    return home;
}

Addition replaceOccurrences(const Document& document, TileProp made, std::optional<int> home) {
    const Level& level = document.level();
    const std::vector<Occurrence> occurrences = findOccurrences(level, made);
    if (occurrences.empty() || (!home && document.layerCount() >= maxLayers)) {
        return {};
    }
    Addition added;
    std::vector<Object> objects = replacementObjectsFor(level, made, occurrences);
    for (const Object& object : objects) {
        added.references << object.id;
    }
    edit::ChangeSettings recorded{level.settings};
    recorded.settings.tileProps.push_back(std::move(made));
    Edits edits = eraseOccurrences(occurrences) +
                  passPinsToObjects(document, occurrences, objects) + Edits{recorded};
    if (home) {
        return {std::move(edits) + addObjects(document, *home, std::move(objects)),
                added.references};
    }
    const LayerSettings& like = topLayerOf(level, occurrences);
    Layer layer{{.name = Document::tr("Props"), .opacity = like.opacity, .tint = like.tint},
                std::move(objects)};
    return {std::move(edits) +
                addLayer(document, layerToJoin(level, occurrences) + 1, std::move(layer)),
            added.references};
}

Addition replaceTilesByProp(const Document& document, Prop prop, TileProp made,
                            std::optional<int> home) {
    const auto isHome = [&](const PropSet& set) {
        return set.shared && !made.tiles.empty() &&
               set.key == setKeyOf(made.tiles.front().tile.prop);
    };
    const std::vector<PropSet>& sets = document.level().propSets;
    const auto shared = std::ranges::find_if(sets, isHome);
    Addition added =
        addProps(document, {std::move(prop)}, shared != sets.end() ? shared->key : QString());
    made.prop = added.references.front();
    Addition objects = replaceOccurrences(document, std::move(made), home);
    return objects.edits.empty()
               ? Addition()
               : Addition{std::move(added.edits) + std::move(objects.edits), objects.references};
}

QString cellKeyOf(Cell cell) {
    return QStringLiteral("c%1r%2").arg(cell.column).arg(cell.row).replace(u'-', u'm');
}

} // namespace upstage
