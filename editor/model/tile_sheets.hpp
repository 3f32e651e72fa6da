#pragma once

#include "model/tile_edits.hpp"

/// Finds the sheets that a level's props were cut from.
namespace upstage {

struct TileSheet {
    struct Entry {
        QString prop;
        QRect region;
        QPoint origin;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    QString setKey;
    QString image;
    std::vector<Entry> tiles;

    friend bool operator==(const TileSheet&, const TileSheet&) = default;
    /// Returns the tiles that reach into `area`, as they lie on the sheet.
    Stamp stampIn(const QRect& area) const;
    /// Returns null if there is no tile at this pixel.
    const Entry* tileAt(QPoint pixel) const;
};

/// Returns each image from which a prop set takes more than one prop.
std::vector<TileSheet> sheetsOf(const Level& level);
/// A list shows fewer tiles than this well enough.
inline constexpr std::size_t manyTiles = 24;
/// Moves the tiles of large sheets to the end, so that they do not bury the other props.
void moveTilesLast(const Level& level, QStringList& references);
/// Returns `usual` with cells that are as wide as the tile. A taller tile stands up from its cell.
TileGrid gridForTiles(QSize tile, TileGrid usual);
/// Returns the grid that the prop was cut for, or `usual` if it was not cut as a tile.
TileGrid gridForProp(const Prop& prop, const TileGrid& usual);

} // namespace upstage
