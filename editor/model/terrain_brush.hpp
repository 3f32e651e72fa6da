#pragma once

#include "model/terrain.hpp"

#include <QPolygonF>
#include <QSet>

/// Paints a terrain, and chooses the tiles around it so that their corners and edges agree.
namespace upstage {

class TerrainBrush {
public:
    /// An empty `terrain` erases.
    TerrainBrush(TerrainSet set, QString terrain, const TileGrid& grid);

    /// Points are screen pixels, without the layer's offset. The cost does not depend on the size
    /// of the level.
    Edits paint(const Document& document, int layer, QPointF from, QPointF to,
                std::size_t seed) const;
    /// Paints all that lies in a rectangle of the screen.
    Edits fill(const Document& document, int layer, const QRectF& area, std::size_t seed) const;
    /// Returns the area that a click would give the terrain.
    QPolygonF outlineAt(QPointF pixel) const;

private:
    class Stroke;

    /// Returns the points of the lattice that a click paints: a corner, an edge, or all of a cell.
    QList<QPoint> pointsAt(QPointF point) const;
    void measureTransitions();
    Edits solve(const Document& document, int layer, QSet<QPoint> painted, std::size_t seed) const;
    /// Returns how many transitions lie between two terrains.
    int distance(const QString& first, const QString& second) const;

    TerrainSet set_;
    QString terrain_;
    TerrainLattice lattice_;
    QHash<QString, std::size_t> indexOfProp_;
    QHash<std::pair<QString, QString>, int> distances_;
    /// Whether some tile has a side without a terrain, so that the set can border on empty cells.
    bool hasOpenSides_ = false;
};

} // namespace upstage
