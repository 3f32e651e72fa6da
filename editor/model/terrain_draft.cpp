#include "model/terrain_draft.hpp"

#include "model/names.hpp"

#include <QtMath>

namespace upstage {

TerrainDraft::TerrainDraft(const Level& level, TileSheet sheet, const TileGrid& grid)
    : sheet_(std::move(sheet)), lattice_(grid), stored_(terrainSetsOf(level)) {
    std::erase_if(stored_, [&](const TerrainSet& set) { return set.setKey != sheet_.setKey; });
    const auto onSheet = std::ranges::find_if(stored_, [&](const TerrainSet& set) {
        return std::ranges::count(sheet_.tiles, set.tiles.front().prop, &TileSheet::Entry::prop) >
               0;
    });
    open(onSheet != stored_.end() ? onSheet->name : QString());
}

QStringList TerrainDraft::storedSets() const {
    QStringList names;
    for (const TerrainSet& set : stored_) {
        names << set.name;
    }
    return names;
}

void TerrainDraft::open(const QString& set) {
    const auto index = indexByName(stored_, set);
    tiles_.clear();
    oldName_ = index ? set : QString();
    name = index ? set
                 : unusedName(
                       QObject::tr("Terrains"),
                       [&](const QString& wanted) { return storedSets().contains(wanted); }, u' ');
    terrains = index ? stored_[*index].terrains : QStringList{QObject::tr("Terrain")};
    match_ = index ? stored_[*index].match : TerrainMatch::Corners;
    for (const TerrainSet::Entry& tile :
         index ? stored_[*index].tiles : std::vector<TerrainSet::Entry>()) {
        tiles_.insert(tile.prop, tile.sides);
    }
}

void TerrainDraft::setMatch(TerrainMatch match) {
    match_ = match;
    for (TerrainSides& sides : tiles_) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides[side] = isMatched(match, side) ? sides[side] : QString();
        }
    }
}

void TerrainDraft::renameTerrain(qsizetype index, const QString& newName) {
    if (terrains.contains(newName)) {
        return;
    }
    const QString old = std::exchange(terrains[index], newName);
    terrains.removeAll(QString());
    for (TerrainSides& sides : tiles_) {
        std::ranges::replace(sides, old, newName);
    }
}

void TerrainDraft::mark(QPointF pixel, const QString& terrain) {
    const TileSheet::Entry* tile = sheet_.tileAt({qFloor(pixel.x()), qFloor(pixel.y())});
    if (tile == nullptr) {
        return;
    }
    // The origin of a tile is in the middle of its cell. Art outside the cell counts as its nearest
    // side.
    const QPointF point =
        lattice_.fromScreen(pixel - tile->region.topLeft() - tile->origin + lattice_.toScreen({}));
    const std::size_t nearest = TerrainLattice::sideAt(
        {std::clamp(point.x(), -0.99, 0.99), std::clamp(point.y(), -0.99, 0.99)}, match_);
    tiles_[tile->prop][nearest] = terrain;
}

void TerrainDraft::markArea(const QRectF& area, const QString& terrain) {
    const auto markWhere = [&](auto isInside) {
        bool any = false;
        for (const TileSheet::Entry& tile : sheet_.tiles) {
            for (std::size_t side = 0; side < TerrainLattice::sides.size(); ++side) {
                if (isMatched(match_, side) && isInside(tile, side)) {
                    tiles_[tile.prop][side] = terrain;
                    any = true;
                }
            }
        }
        return any;
    };
    if (!markWhere([&](const TileSheet::Entry& tile, std::size_t side) {
            return area.contains(areaOf(tile, side).boundingRect().center());
        })) {
        markWhere([&](const TileSheet::Entry& tile, std::size_t) {
            return QRectF(tile.region).contains(area.topLeft());
        });
    }
}

QPolygonF TerrainDraft::areaOf(const TileSheet::Entry& tile, std::size_t side) const {
    const QPointF way = TerrainLattice::sides[side];
    const QPointF beside(way.y(), way.x());
    QPolygonF area;
    if (match_ == TerrainMatch::Edges) {
        area = QList{QPointF(), way + beside, way - beside};
    } else {
        const double reach = match_ == TerrainMatch::Corners ? 0.5 : 1.0 / 3;
        area = QRectF(way * (1 - reach) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
    for (QPointF& corner : area) {
        corner =
            lattice_.toScreen(corner) - lattice_.toScreen({}) + tile.region.topLeft() + tile.origin;
    }
    return area;
}

Edits TerrainDraft::edits(const Document& document) const {
    const QString wanted = name.isEmpty() ? QObject::tr("Terrains") : name;
    return changeTerrainSet(
        document, sheet_.setKey, oldName_,
        unusedName(
            wanted,
            [&](const QString& one) { return one != oldName_ && storedSets().contains(one); },
            u' '),
        tiles_);
}

} // namespace upstage
