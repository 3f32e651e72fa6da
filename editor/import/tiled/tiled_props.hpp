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
        /// Of the prop's origin, from the position of Tiled's object.
        QPointF offset;
    };

    /// The sets go to `result`.
    PropMaker(TileGrid grid, Imported& result) : grid_(std::move(grid)), result_(result) {}

    /// All its tiles but the blank ones, so that they can be painted with.
    void addAllTiles(const Tileset& set);
    Tile tileFor(const TileUse& tile);
    ObjectPlacement placementOf(const MapObject& object);
    /// A prop as the object shows it, which joins no set.
    Prop propOf(const MapObject& object);
    /// The prop of an image layer.
    QString propOf(const Image& image, QPoint origin);

private:
    struct TilesetProps {
        /// Among the sets of the result.
        std::size_t index = 0;
        /// Of the tiles of a collection.
        std::map<int, QString> names;
    };

    std::size_t addSet(const QString& name);
    const TilesetProps& propsOf(const Tileset& set);
    QPoint originInCell(const TileUse& tile, const Pose& pose) const;
    QPoint footOf(const TileUse& tile, const Pose& pose) const;
    /// Makes the prop if it is new.
    QString referenceTo(const TileUse& tile, const Pose& pose, QPoint origin);
    Prop make(const TileUse& tile, const Pose& pose, QPoint origin);
    void addFootprint(const TileUse& tile, PropPart& part);
    /// The bounds of what the unadjusted art shows. Nothing if its image cannot be read.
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

/// A name of Tiled's without the characters that divide references and the names of sprites.
QString plainName(const QString& name);

} // namespace upstage::tiled
