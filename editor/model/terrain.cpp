#include "model/terrain.hpp"

#include <QLineF>

#include <map>

namespace upstage {

const TerrainSet::Entry& TerrainSet::sampleOf(const QString& terrain) const {
    Q_ASSERT(!tiles.empty());
    return *std::ranges::max_element(tiles, {}, [&](const Entry& tile) {
        return std::pair(std::ranges::count(tile.sides, terrain), tile.weight);
    });
}

std::vector<TerrainSet> terrainSetsOf(const Level& level) {
    std::vector<TerrainSet> found;
    for (const PropSet& set : level.propSets) {
        std::map<QString, TerrainSet> byName;
        for (const Prop& prop : set.props) {
            for (const auto& [name, sides] : prop.terrains) {
                byName.try_emplace(name, TerrainSet{set.key, name})
                    .first->second.tiles.push_back(
                        {set.key + u'/' + prop.name, sides, prop.weight});
            }
        }
        for (auto& [name, terrainSet] : byName) {
            std::array<bool, 2> usesEdgesAndCorners{};
            for (const TerrainSet::Entry& tile : terrainSet.tiles) {
                for (std::size_t side = 0; side < tile.sides.size(); ++side) {
                    if (!tile.sides[side].isEmpty()) {
                        usesEdgesAndCorners[side % 2] = true;
                        terrainSet.terrains << tile.sides[side];
                    }
                }
            }
            terrainSet.terrains.removeDuplicates();
            terrainSet.match = !usesEdgesAndCorners[0]  ? TerrainMatch::Corners
                               : usesEdgesAndCorners[1] ? TerrainMatch::Both
                                                        : TerrainMatch::Edges;
            found.push_back(std::move(terrainSet));
        }
    }
    return found;
}

Edits changeTerrainSet(const Document& document, const QString& setKey, const QString& oldName,
                       const QString& name, const QHash<QString, TerrainSides>& tiles) {
    edit::ChangePropSets change{document.level().propSets};
    const auto set = std::ranges::find(change.sets, setKey, &PropSet::key);
    Q_ASSERT(set != change.sets.end() && !name.isEmpty());
    for (Prop& prop : set->props) {
        prop.terrains.erase(oldName);
        if (const TerrainSides sides = tiles.value(setKey + u'/' + prop.name); hasTerrain(sides)) {
            prop.terrains[name] = sides;
        }
    }
    return {std::move(change)};
}

TerrainLattice::TerrainLattice(TileGrid grid) : grid_(std::move(grid)) {
    const auto middleOf = [&](Cell cell) { return grid_.outlineOf(cell).boundingRect().center(); };
    // Two cells apart, the stagger and the rounding of odd sizes cancel out.
    const QPointF origin = middleOf({});
    QPointF across = (middleOf({0, 2}) - origin) / 4;
    QPointF down = (middleOf({2, 0}) - origin) / 4;
    if (grid_.kind == TileGrid::Kind::Staggered || grid_.kind == TileGrid::Kind::Hexagonal) {
        const QPointF right = grid_.staggerColumns ? across : across / 2;
        const QPointF lower = grid_.staggerColumns ? down / 2 : down;
        across = lower + right;
        down = lower - right;
    }
    toScreen_ = {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

std::size_t TerrainLattice::sideAt(QPointF point, TerrainMatch match) {
    const QPointF inCell = point - middleAt(point);
    const auto distanceTo = [&](std::size_t side) { return QLineF(inCell, sides[side]).length(); };
    std::size_t nearest = match == TerrainMatch::Corners ? 1 : 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        nearest = isMatched(match, side) && distanceTo(side) < distanceTo(nearest) ? side : nearest;
    }
    return nearest;
}

} // namespace upstage
