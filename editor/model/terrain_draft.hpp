#pragma once

#include "model/terrain.hpp"
#include "model/tile_sheets.hpp"

namespace upstage {

/// A terrain set that a designer is marking on a sheet.
class TerrainDraft {
public:
    /// It starts from the first terrain set that has a tile on the sheet, if there is one.
    TerrainDraft(const Level& level, TileSheet sheet, const TileGrid& grid);

    const TileSheet& sheet() const { return sheet_; }
    /// Returns the names of the terrain sets of the sheet's prop set.
    QStringList storedSets() const;
    /// Drops all marks, and starts from that terrain set. An unknown name starts a new one.
    void open(const QString& set);

    QString name;
    QStringList terrains;

    TerrainMatch match() const { return match_; }
    /// Removes the marks that the new match does not use.
    void setMatch(TerrainMatch match);
    /// An empty name removes the terrain with its marks.
    void renameTerrain(qsizetype index, const QString& newName);
    /// Marks the corner or edge at a pixel of the sheet. An empty terrain clears.
    void mark(QPointF pixel, const QString& terrain);
    /// Marks those that have their middle in an area. If there are none, it marks the whole tile at
    /// its corner.
    void markArea(const QRectF& area, const QString& terrain);
    TerrainSides sidesOf(const TileSheet::Entry& tile) const { return tiles_.value(tile.prop); }
    /// Returns the area of the sheet that stands for one side of a tile.
    QPolygonF areaOf(const TileSheet::Entry& tile, std::size_t side) const;

    Edits edits(const Document& document) const;

private:
    TileSheet sheet_;
    TerrainLattice lattice_;
    std::vector<TerrainSet> stored_;
    QString oldName_;
    TerrainMatch match_ = TerrainMatch::Corners;
    QHash<QString, TerrainSides> tiles_;
};

} // namespace upstage
