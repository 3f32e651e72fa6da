#include "model/tile_splitting.hpp"

#include "model/names.hpp"
#include "model/tile_props.hpp"

#include <algorithm>
#include <set>

namespace upstage {
namespace {

/// It begins the `source` of a layer of split tiles.
constexpr QStringView splitMark = u"+split ";

std::optional<JoinedTiles::Tiles> tilesOn(const LayerSettings& layer, const Object& object,
                                          const TileProp& made) {
    if (!layer.grid) {
        return std::nullopt;
    }
    const TileGrid& grid = *layer.grid;
    const Vec3 foot = atHeight(footOf(made, grid));
    JoinedTiles::Tiles tiles{&layer};
    for (const auto& [cell, tile] : made.tiles) {
        const Placement placed = placedBy({grid.anchorOf(cell, tile.flipX) - foot, tile.flipX},
                                          {object.at, object.flipX});
        const QPoint anchor = onScreen(placed.position - layer.offset);
        const Cell found = grid.cellAt(anchor);
        if (!found.withinLimits() || onScreen(grid.anchorOf(found, placed.flipX)) != anchor) {
            return std::nullopt;
        }
        tiles.pieces.push_back({found, {tile.prop, placed.flipX}});
    }
    return tiles;
}

/// Collects tiles in layers. A repeated import makes the same layers, and knows them by `source`.
class SplitLayers {
public:
    explicit SplitLayers(Level& level) : level_(level) {}

    /// Returns the source of the layer that takes the tile. A new layer goes above `below`.
    QString add(const TileProp::Piece& piece, LayerSettings like, const QString& below) {
        for (int depth = 1;; ++depth) {
            like.source = sourceFor(like, depth);
            auto layer = std::ranges::find(level_.layers, like.source, sourceOf);
            if (layer == level_.layers.end()) {
                like.name = unusedName(
                    QObject::tr("Split tiles"),
                    [&](const QString& name) {
                        return std::ranges::count(level_.layers, name, nameOf) > 0;
                    },
                    u' ');
                const auto under =
                    depth == 1
                        ? std::ranges::find(level_.layers, below, nameOf)
                        : std::ranges::find(level_.layers, sourceFor(like, depth - 1), sourceOf);
                layer = level_.layers.insert(under + 1, {like});
            }
            if (layer->tiles.emplace(piece.cell, piece.tile).second) {
                return like.source;
            }
        }
    }

    int indexOf(const QString& source) const {
        return static_cast<int>(std::ranges::find(level_.layers, source, sourceOf) -
                                level_.layers.begin());
    }

private:
    static const QString& sourceOf(const Layer& layer) { return layer.settings.source; }
    static const QString& nameOf(const Layer& layer) { return layer.settings.name; }

    static QString sourceFor(const LayerSettings& layer, int depth) {
        const QSize cell = layer.grid.value().size;
        return splitMark.toString() + QStringLiteral("%1x%2 %3,%4,%5 %6 %7 %8")
                                          .arg(cell.width())
                                          .arg(cell.height())
                                          .arg(layer.offset.x)
                                          .arg(layer.offset.y)
                                          .arg(layer.offset.z)
                                          .arg(layer.tint, 0, 16)
                                          .arg(layer.opacity)
                                          .arg(depth);
    }

    Level& level_;
};

QSet<QString> holdersAndHeld(const Level& level) {
    QSet<QString> ids;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            if (object.heldBy) {
                ids << object.id << object.heldBy->holder;
            }
        }
    }
    return ids;
}

void passPinsToTiles(Level& level, const SplitTiles& split) {
    const TileNames names(level);
    const auto heirsOf = [&](const QString& end) {
        QStringList heirs;
        for (const TileLocation tile : split.value(end)) {
            heirs << names.nameOf(tile);
        }
        return heirs.isEmpty() ? QStringList{end} : heirs;
    };
    for (const Pin& pin : std::exchange(level.pins, {})) {
        for (const QString& behind : heirsOf(pin.behind)) {
            for (const QString& front : heirsOf(pin.front)) {
                level.pins.push_back({behind, front, pin.unknown});
            }
        }
    }
}

} // namespace

JoinedTiles::JoinedTiles(const Level& level, const std::vector<TileProp>& joins) : level_(level) {
    for (const TileProp& made : joins) {
        joins_.insert(made.prop, &made);
    }
}

std::optional<JoinedTiles::Tiles> JoinedTiles::of(const Object& object, int layer) const {
    const TileProp* made = joins_.value(object.prop);
    if (made == nullptr) {
        return std::nullopt;
    }
    std::optional<Tiles> tiles = tilesOn(level_.layers[layer].settings, object, *made);
    for (auto other = level_.layers.begin(); other != level_.layers.end() && !tiles; ++other) {
        tiles = tilesOn(other->settings, object, *made);
    }
    return tiles;
}

SplitTiles splitObjects(Level& level, const std::vector<TileProp>& joins,
                        const ObjectFilter& isChosen) {
    struct Split {
        QString id;
        QString layerName;
        LayerSettings like;
        std::vector<TileProp::Piece> pieces;
    };
    const JoinedTiles joined(level, joins);
    const QSet<QString> kept = holdersAndHeld(level);
    std::vector<Split> splits;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const LayerSettings& layer = level.layers[index].settings;
        std::erase_if(level.layers[index].objects, [&](const Object& object) {
            auto tiles = isChosen(object, layer) && !kept.contains(object.id)
                             ? joined.of(object, index)
                             : std::nullopt;
            if (tiles) {
                splits.push_back({object.id,
                                  layer.name,
                                  {.opacity = layer.opacity,
                                   .grid = tiles->layer->grid,
                                   .offset = tiles->layer->offset,
                                   .tint = layer.tint},
                                  std::move(tiles->pieces)});
            }
            return tiles.has_value();
        });
    }

    SplitLayers layers(level);
    std::vector<QStringList> sources;
    for (const Split& split : splits) {
        QStringList& own = sources.emplace_back();
        for (const TileProp::Piece& piece : split.pieces) {
            own << layers.add(piece, split.like, split.layerName);
        }
    }
    // Only now are the indices of the layers final.
    SplitTiles result;
    for (std::size_t index = 0; index < splits.size(); ++index) {
        for (qsizetype piece = 0; piece < sources[index].size(); ++piece) {
            result[splits[index].id].push_back(
                {layers.indexOf(sources[index][piece]), splits[index].pieces[piece].cell});
        }
    }
    passPinsToTiles(level, result);
    return result;
}

void splitObjectsUnder(Level& level, const std::vector<TileProp>& joins, const TileProp& made,
                       const ObjectFilter& isChosen) {
    Level loose{level.settings, {}, level.layers};
    const SplitTiles split = splitObjects(loose, joins, isChosen);
    if (split.isEmpty()) {
        return;
    }
    std::set<TileLocation> taken;
    for (const Occurrence& occurrence : findOccurrences(loose, made)) {
        for (const Occurrence::Found& tile : occurrence.tiles) {
            taken.insert({tile.layer, tile.cell});
        }
    }
    splitObjects(level, joins, [&](const Object& object, const LayerSettings&) {
        return std::ranges::any_of(split.value(object.id),
                                   [&](TileLocation tile) { return taken.contains(tile); });
    });
}

bool isEmptySplitLayer(const Layer& layer) {
    return layer.settings.source.startsWith(splitMark) && layer.tiles.empty() &&
           layer.objects.empty() && layer.settings.markers.empty();
}

void finishJoin(Level& level) {
    std::erase_if(level.layers, isEmptySplitLayer);
    std::vector<TileProp>& joins = level.settings.tileProps;
    Q_ASSERT(!joins.empty());
    std::rotate(joins.begin(), joins.end() - 1, joins.end());
}

} // namespace upstage
