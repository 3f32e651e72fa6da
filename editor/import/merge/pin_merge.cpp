#include "import/merge/pin_merge.hpp"

#include "import/merge/three_way.hpp"
#include "model/pin_edits.hpp"
#include "model/tile_names.hpp"

#include <QSet>

#include <algorithm>

namespace upstage {
namespace {

QSet<QString> objectIdsOf(const Level& level) {
    QSet<QString> ids;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            ids.insert(object.id);
        }
    }
    return ids;
}

/// Returns null if the cell is empty, or if `layer` is -1.
const Tile* findTile(const Level& level, qsizetype layer, Cell cell) {
    if (layer < 0) {
        return nullptr;
    }
    const auto tile = level.layers[layer].tiles.find(cell);
    return tile != level.layers[layer].tiles.end() ? &tile->second : nullptr;
}

/// A pin that the designer has reversed is the same pin.
QString pinKeyOf(const Pin& pin) {
    return std::min(pin.behind, pin.front) + u'\n' + std::max(pin.behind, pin.front);
}

} // namespace

QString layerKeyOf(const Level& level, std::size_t index) {
    const QString& source = level.layers[index].settings.source;
    return source.isEmpty() ? QString("own " + QString::number(index)) : QString("map " + source);
}

PinMerger::PinMerger(const Level& base, const Level& ours, const Level& theirs)
    : ours_(ours), basePins_(keyedPins(base)), ourPins_(keyedPins(ours)),
      theirPins_(keyedPins(theirs)) {}

std::vector<Pin> PinMerger::keyedPins(const Level& level) {
    const QSet<QString> ids = objectIdsOf(level);
    const TileNames names(level);
    return withEndsRenamed(level.pins, [&](const QString& end) {
        const auto tile = ids.contains(end) ? std::nullopt : names.find(end);
        if (!tile || findTile(level, tile->layer, tile->cell) == nullptr) {
            return end;
        }
        const QString layerKey = layerKeyOf(level, tile->layer);
        QString key = QChar(0) + layerKey + end.sliced(end.lastIndexOf(u'@'));
        tiles_.insert(key, {layerKey, tile->cell});
        return key;
    });
}

int PinMerger::mergeInto(Level& merged, const QStringList& layerKeys, int& conflicts) && {
    Q_ASSERT(layerKeys.size() <= std::ssize(merged.layers));
    QStringList ourLayerKeys;
    for (std::size_t index = 0; index < ours_.layers.size(); ++index) {
        ourLayerKeys << layerKeyOf(ours_, index);
    }
    const QSet<QString> ids = objectIdsOf(merged);
    const TileNames names(merged);
    QHash<QString, QString> newNames;
    QSet<QString> lostEnds = objectIdsOf(ours_) - ids;
    QSet<QString> changedTiles;
    for (auto tile = tiles_.cbegin(); tile != tiles_.cend(); ++tile) {
        const auto layer = static_cast<int>(layerKeys.indexOf(tile->layerKey));
        const Tile* before = findTile(ours_, ourLayerKeys.indexOf(tile->layerKey), tile->cell);
        const Tile* after = findTile(merged, layer, tile->cell);
        const QString name = after != nullptr ? names.nameOf({layer, tile->cell}) : QString();
        if (after == nullptr || ids.contains(name)) {
            lostEnds.insert(tile.key());
            continue;
        }
        newNames.insert(tile.key(), name);
        if (before != nullptr && *before != *after) {
            changedTiles.insert(tile.key());
        }
    }
    lostEnds += changedTiles;

    // A changed tile is a new one, so the pins that the import gives it are new too.
    std::erase_if(basePins_, [&](const Pin& pin) {
        return changedTiles.contains(pin.behind) || changedTiles.contains(pin.front);
    });
    const auto exists = [&](const QString& end) {
        return ids.contains(end) || newNames.contains(end);
    };
    std::erase_if(theirPins_,
                  [&](const Pin& pin) { return !exists(pin.behind) || !exists(pin.front); });
    const Keyed<Pin> theirs(theirPins_, pinKeyOf);
    int lost = 0;
    std::erase_if(ourPins_, [&](const Pin& pin) {
        const bool goes = lostEnds.contains(pin.behind) || lostEnds.contains(pin.front);
        lost += goes && theirs.find(pinKeyOf(pin)) == nullptr ? 1 : 0;
        return goes;
    });
    merged.pins = withEndsRenamed(mergeLists(basePins_, ourPins_, theirPins_, pinKeyOf, conflicts),
                                  [&](const QString& end) { return newNames.value(end, end); });
    return lost;
}

} // namespace upstage
