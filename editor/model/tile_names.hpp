#pragma once

#include "model/level.hpp"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace upstage {

struct TileLocation {
    int layer = 0;
    Cell cell;

    friend auto operator<=>(const TileLocation&, const TileLocation&) = default;
};

/// Names each cell of each tile layer, as "layer@column,row". If a lower tile layer has the same
/// name, the layer is called "layer#2", or by the next number that gives an unused name.
class TileNames {
public:
    TileNames() = default;
    explicit TileNames(const Level& level) : TileNames(settingsOf(level)) {}
    explicit TileNames(const std::vector<const LayerSettings*>& layers);

    friend bool operator==(const TileNames&, const TileNames&) = default;

    static std::vector<const LayerSettings*> settingsOf(const Level& level);

    QString nameOf(TileLocation tile) const;
    /// Returns the cell that has exactly this name, whether or not it holds a tile.
    std::optional<TileLocation> find(const QString& name) const;

private:
    /// What each layer is called in the names of its tiles.
    QStringList labels_;
    QHash<QString, int> layers_;
};

} // namespace upstage
