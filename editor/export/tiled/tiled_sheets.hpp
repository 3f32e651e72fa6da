#pragma once

#include "export/export_files.hpp"
#include "export/tiled/tmx_writer.hpp"
#include "scene/level_scene.hpp"

namespace upstage {

/// The tilesets of a Tiled export. Each is a sheet of tiles of one size, the kind that every loader
/// takes, and holds whole animations.
class TiledSheets {
public:
    /// Gives a tile that shows `area`, which counts from the unflipped object, of the sprite's
    /// part.
    std::size_t add(const DrawItem& sprite, const QRect& area);

    /// Writes the tilesets and their images. Only then are the tiles numbered.
    void write(const Document& document, TmxWriter& map, ExportFiles& files);
    quint32 gidOf(std::size_t tile, bool flipX) const;

private:
    /// The frames of one part, as tiles that follow each other.
    struct Strip {
        DrawItem sprite;
        QRect area;
        int firstGid = 0;

        int length() const { return static_cast<int>(sprite.item->appearance->cels.size()); }
    };

    struct Sheet {
        QSize tileSize;
        std::vector<std::size_t> strips;
        int tileCount = 0;
    };

    QImage pictureOf(const Sheet& sheet, int columns) const;
    static void writeTile(const Document& document, const Strip& strip, int id, TmxWriter& map);

    std::vector<Strip> strips_;
    std::vector<Sheet> sheets_;
    std::map<std::tuple<const Appearance*, std::uint32_t, int, int, int, int>, std::size_t> known_;
    /// For each size, the sheet that is being filled.
    QHash<QSize, std::size_t> openSheets_;
};

} // namespace upstage
