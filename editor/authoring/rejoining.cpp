#include "authoring/rejoining.hpp"

#include "model/tile_props.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace upstage {
namespace {

/// Accepts the editable objects that have the prop of one of `names`.
ObjectFilter objectsLike(const Document& document, const QStringList& names) {
    QSet<QString> props;
    for (const QString& name : names) {
        if (const Object* object = document.object(name)) {
            props.insert(object->prop);
        }
    }
    return [props](const Object& object, const LayerSettings& layer) {
        return layer.editable() && props.contains(object.prop);
    };
}

/// Returns the index in `to` of a layer of `from`. The two differ only in layers of split tiles,
/// which have names of their own.
int sameLayerIn(const Level& to, const Level& from, int layer) {
    const QString& name = from.layers[layer].settings.name;
    const auto isNamed = [&](const Layer& other) { return other.settings.name == name; };
    auto found = std::ranges::find_if(to.layers, isNamed);
    for (auto below = std::count_if(from.layers.begin(), from.layers.begin() + layer, isNamed);
         below > 0; --below) {
        found = std::find_if(found + 1, to.layers.end(), isNamed);
    }
    Q_ASSERT(found != to.layers.end());
    return static_cast<int>(found - to.layers.begin());
}

} // namespace

Addition splitThings(const Document& document, const QStringList& ids) {
    Level level = document.level();
    const SplitTiles split =
        splitObjects(level, document.level().settings.tileProps, objectsLike(document, ids));
    const TileNames names(level);
    QStringList tiles;
    QSet<QString> props;
    for (auto entry = split.cbegin(); entry != split.cend(); ++entry) {
        props.insert(document.object(entry.key())->prop);
    }
    for (const QString& id : ids) {
        for (const TileLocation tile : split.value(id)) {
            tiles << names.nameOf(tile);
        }
    }
    if (tiles.isEmpty() || std::ssize(level.layers) > maxLayers) {
        return {};
    }
    for (TileProp& made : level.settings.tileProps) {
        made.split |= props.contains(made.prop);
    }
    return {{edit::ReplaceLevel{std::move(level)}}, tiles};
}

Join::Join(const Document& document, const QStringList& names)
    : document_(document), isChosen_(objectsLike(document, names)), loose_(document.level()) {
    const SplitTiles split = splitObjects(loose_, document.level().settings.tileProps, isChosen_);
    std::map<int, std::set<Cell>> cells;
    for (const QString& name : names) {
        if (const auto tile = document.locateTile(name);
            tile && document.layer(tile->layer).settings.editable()) {
            cells[sameLayerIn(loose_, document.level(), tile->layer)].insert(tile->cell);
        }
        for (const TileLocation tile : split.value(name)) {
            cells[tile.layer].insert(tile.cell);
        }
    }
    for (const auto& [layer, own] : cells) {
        marked_.push_back({layer, {own.begin(), own.end()}});
    }
}

Addition Join::result(Prop prop, TileProp made, std::optional<int> home) const {
    Level level = document_.level();
    splitObjectsUnder(level, document_.level().settings.tileProps, made, isChosen_);
    if (home) {
        home = sameLayerIn(level, loose_, *home);
    }
    Document joined(std::move(level));
    Addition added = replaceTilesByProp(joined, std::move(prop), std::move(made), home);
    if (added.edits.empty()) {
        return {};
    }
    joined.commit({}, std::move(added.edits));
    level = std::move(joined).takeLevel();
    finishJoin(level);
    return {{edit::ReplaceLevel{std::move(level)}}, added.references};
}

} // namespace upstage
