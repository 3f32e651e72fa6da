#pragma once

#include "export/baked_order.hpp"

namespace upstage {

/// How a level's sprites and markers are shared out among the layers of an orthogonal Tiled map.
struct TiledLayout {
    struct MapLayer {
        enum class Kind : std::uint8_t { Tiles, Objects, Markers };

        Kind kind = Kind::Objects;
        QString name;
        bool visible = false;
        double opacity = 1;
        /// The level's layer that it stands for, or null if it has the sprites of several.
        const LayerSettings* source = nullptr;
        /// Of its sprites, in the order in which to draw them.
        std::vector<int> ranks;
    };

    /// What the map covers: a whole number of cells.
    QRect extent;
    QSize cell;
    /// The map's layers, bottom first.
    std::vector<MapLayer> layers;

    /// The cell of the map that all of the sprite's art is in, on screen.
    std::optional<QRect> cellOf(const DrawItem& sprite) const;
};

TiledLayout layOutForTiled(LevelScene& scene, const BakedOrder& order);

} // namespace upstage
