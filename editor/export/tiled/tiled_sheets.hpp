#pragma once

#include "export/export_files.hpp"
#include "export/tiled/tiled_collision.hpp"
#include "export/tiled/tmx_writer.hpp"
#include "scene/level_scene.hpp"

namespace upstage {

/// Builds the tilesets of a Tiled export. Each is a sheet of tiles of one size, because every
/// loader supports that kind. An animation is never split between sheets.
class TiledSheets {
public:
    /// Returns a tile that shows `area` of the sprite, except for the `holes`. These are on screen.
    /// `offset` moves the tile from the bottom left of a cell.
    std::size_t add(const DrawItem& sprite, QRect area, QPoint offset, std::vector<QRect> holes);

    /// Writes the tilesets and their images, and numbers the tiles.
    void write(const Document& document, TmxWriter& map, ExportFiles& files);
    /// Returns the global id of a tile. Call `write` first.
    quint32 gidOf(std::size_t tile, bool flipX) const;

private:
    /// The frames of one part, as consecutive tiles.
    struct Strip {
        DrawItem sprite;
        /// These are relative to the unflipped object.
        QRect area;
        std::vector<QRect> holes;
        int firstGid = 0;

        int length() const { return static_cast<int>(sprite.item->appearance->cels.size()); }
    };

    struct Sheet {
        QSize tileSize;
        QPoint offset;
        std::vector<std::size_t> strips;
        int tileCount = 0;
    };

    QImage pictureOf(const Sheet& sheet, int columns) const;
    static void writeTile(const Document& document, const TileCollision& collision,
                          const Strip& strip, int id, TmxWriter& map);
    static void writeTileData(const Document& document, const TileCollision& collision,
                              const Strip& strip, TmxWriter& map);

    std::vector<Strip> strips_;
    std::vector<Sheet> sheets_;
    std::map<std::tuple<const Appearance*, std::uint32_t, std::vector<int>>, std::size_t> known_;
    /// For each size and offset, the sheet that is being filled.
    QHash<QRect, std::size_t> openSheets_;
};

} // namespace upstage
