#pragma once

#include "model/level.hpp"

#include <QHash>
#include <QStringList>

#include <vector>

namespace upstage {

/// Returns the key by which a merge matches this layer on all sides.
QString layerKeyOf(const Level& level, std::size_t index);

/// Merges the pins of a level. A tile is known by the key of its layer and its cell, so its pins
/// stay on it however the layers are renamed or moved.
class PinMerger {
public:
    /// Call this while the maps still have all their objects and tiles.
    PinMerger(const Level& base, const Level& ours, const Level& theirs);

    /// Sets the pins of the merged level, whose layers have these keys. Returns how many of our
    /// pins were lost, because the map removed an object, or erased or changed a tile.
    int mergeInto(Level& merged, const QStringList& layerKeys, int& conflicts) &&;

private:
    struct PinnedTile {
        QString layerKey;
        Cell cell;
    };

    /// Returns the level's pins, with keys of `tiles_` in place of the names of tiles.
    std::vector<Pin> keyedPins(const Level& level);

    const Level& ours_;
    QHash<QString, PinnedTile> tiles_;
    std::vector<Pin> basePins_;
    std::vector<Pin> ourPins_;
    std::vector<Pin> theirPins_;
};

} // namespace upstage
