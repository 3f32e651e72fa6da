#pragma once

#include "export/baked_order.hpp"

namespace upstage {

/// Says which layer of an orthogonal Tiled map gets each sprite and marker of a level.
struct TiledLayout {
    struct MapLayer {
        enum class Kind : std::uint8_t { Tiles, Objects };

        Kind kind = Kind::Objects;
        QString name;
        bool visible = false;
        double opacity = 1;
        /// The level's layer that it comes from. It is null if the sprites come from several
        /// layers.
        const LayerSettings* source = nullptr;
        /// The ranks of its sprites, in draw order.
        std::vector<int> ranks;
        /// Whether the markers of `source` follow the sprites.
        bool hasMarkers = false;
        QPoint offset;
        /// Whether the tiles keep the cells that they have in the level, however large their art.
        bool keepsCells = false;
        QPointF parallax{1, 1};
        QPoint repeat;
    };

    /// Whether the level came from Tiled, so that the map is to resemble that one.
    bool isFromTiled = false;
    TileGrid::Order order = TileGrid::Order::RightDown;
    /// The area that the map covers. It is a whole number of cells.
    QRect extent;
    QSize cell;
    /// The map's layers, bottom first.
    std::vector<MapLayer> layers;

    /// Returns the screen area of the sprite's cell in a tile layer, if it can have one.
    std::optional<QRect> cellOf(const DrawItem& sprite, const MapLayer& layer) const;
};

TiledLayout layOutForTiled(LevelScene& scene, const BakedOrder& order);

} // namespace upstage
