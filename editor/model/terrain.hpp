#pragma once

#include "model/document.hpp"

#include <QTransform>

/// Terrain sets are Wang tiles: each tile states the terrain at its corners or its edges.
namespace upstage {

/// Which of a tile's eight sides and corners a terrain set uses.
enum class TerrainMatch : std::uint8_t { Corners, Edges, Both };

/// The props of one prop set that name the same terrain set.
struct TerrainSet {
    struct Entry {
        QString prop;
        TerrainSides sides;
        double weight = 1;
    };

    QString setKey;
    QString name;
    TerrainMatch match = TerrainMatch::Corners;
    QStringList terrains;
    std::vector<Entry> tiles;

    /// Returns the tile that shows most of this terrain.
    const Entry& sampleOf(const QString& terrain) const;
};

std::vector<TerrainSet> terrainSetsOf(const Level& level);
inline bool isMatched(TerrainMatch match, std::size_t side) {
    return match == TerrainMatch::Both || (side % 2 == 1) == (match == TerrainMatch::Corners);
}
/// Replaces a terrain set of the prop set `setKey`. `tiles` has the sides by prop reference.
Edits changeTerrainSet(const Document& document, const QString& setKey, const QString& oldName,
                       const QString& name, const QHash<QString, TerrainSides>& tiles);

/// Counts the cells of a grid in halves. The middle of a cell has two even numbers, and a corner
/// two odd ones. Hexagons are taken as staggered diamonds.
class TerrainLattice {
public:
    /// The way from the middle of a cell to each of its TerrainSides.
    static constexpr std::array<QPoint, 8> sides{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    explicit TerrainLattice(TileGrid grid);

    QPointF toScreen(QPointF point) const { return toScreen_.map(point); }
    QPointF fromScreen(QPointF pixel) const { return toScreen_.inverted().map(pixel); }
    Cell cellAt(QPoint middle) const { return grid_.cellAt(toScreen(middle)); }
    /// Returns the middle of the cell that a point of the lattice is in.
    static QPoint middleAt(QPointF point) {
        return 2 * QPoint(qRound(point.x() / 2), qRound(point.y() / 2));
    }
    /// Returns the side of that cell that is nearest to the point.
    static std::size_t sideAt(QPointF point, TerrainMatch match);

private:
    TileGrid grid_;
    QTransform toScreen_;
};

} // namespace upstage
