#pragma once

#include "import/imported.hpp"
#include "import/tiled/tiled_footprint.hpp"
#include "import/tiled/tiled_pose.hpp"

#include <QSet>

namespace upstage::tiled {

/// Makes a prop set of each tileset, and a variant for each other way in which a tile is drawn.
class PropMaker {
public:
    struct ObjectPlacement {
        QString prop;
        bool flipX = false;
        /// The offset of the prop's origin from the position of Tiled's object.
        QPointF offset;
    };

    /// The sets go to `result`.
    PropMaker(TileGrid grid, Imported& result) : grid_(std::move(grid)), result_(result) {}

    /// Adds a prop for each tile that is not blank, so that the user can paint with it.
    void addAllTiles(const Tileset& set);
    Tile tileFor(const TileUse& tile);
    ObjectPlacement placementOf(const MapObject& object);
    /// Returns a prop that looks like the object. It is not added to a set.
    Prop propOf(const MapObject& object);
    /// Adds the prop of an image layer, and returns its reference.
    QString propOf(const Image& image, QPoint origin);

private:
    struct TilesetProps {
        /// The index of the prop set in the result.
        std::size_t index = 0;
        /// The prop name of each tile of a collection, by tile id.
        std::map<int, QString> names;
    };

    std::size_t addSet(const QString& name);
    const TilesetProps& propsOf(const Tileset& set);
    QPoint originInCell(const TileUse& tile, const Pose& pose) const;
    QPoint footOf(const TileUse& tile, const Pose& pose) const;
    /// Adds the prop if it is new, and returns its reference.
    QString referenceTo(const TileUse& tile, const Pose& pose, QPoint origin);
    Prop make(const TileUse& tile, const Pose& pose, QPoint origin);
    /// Gives the prop a footprint, and keeps the collision shapes themselves in a hint.
    void addCollision(const TileUse& tile, Prop& prop);
    /// Returns the bounds of the unadjusted art's visible pixels, or nothing if its image cannot be
    /// read.
    std::optional<QRect> shownPartOf(const Art& art);

    TileGrid grid_;
    Imported& result_;
    FootprintMaker footprints_;
    std::map<const Tileset*, TilesetProps> propsByTileset_;
    std::optional<std::size_t> pictures_;
    QSet<QString> keys_;
    QSet<QString> references_;
    QString lastPath_;
    QImage lastImage_;
};

/// Returns the name without the characters that are separators in references and sprite names.
QString plainName(const QString& name);

} // namespace upstage::tiled
