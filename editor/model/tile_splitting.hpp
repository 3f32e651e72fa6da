#pragma once

#include "model/level.hpp"
#include "model/tile_names.hpp"

#include <QHash>
#include <QSet>

#include <functional>

/// Turns objects that were joined from tiles back into those tiles.
namespace upstage {

/// Finds the tiles that each joined object of a level stands for.
class JoinedTiles {
public:
    struct Tiles {
        /// The tile layer whose cells they fit.
        const LayerSettings* layer = nullptr;
        /// Bottom first.
        std::vector<TileProp::Piece> pieces;
    };

    /// Both arguments must outlive this.
    JoinedTiles(const Level& level, const std::vector<TileProp>& joins);

    /// Returns nothing for an object that was not joined, or that has been moved off the grid.
    std::optional<Tiles> of(const Object& object, int layer) const;

private:
    const Level& level_;
    QHash<QString, const TileProp*> joins_;
};

using ObjectFilter = std::function<bool(const Object& object, const LayerSettings& layer)>;
/// The tiles of each object that was split, by its id.
using SplitTiles = QHash<QString, std::vector<TileLocation>>;

/// Replaces the chosen objects by their tiles, which take over their pins. The tiles go to graph
/// layers of their own. An object that holds or is held stays.
SplitTiles splitObjects(Level& level, const std::vector<TileProp>& joins,
                        const ObjectFilter& isChosen);

/// Splits only those of the chosen objects that have a tile of an occurrence of `made`.
void splitObjectsUnder(Level& level, const std::vector<TileProp>& joins, const TileProp& made,
                       const ObjectFilter& isChosen);

/// Returns whether splitting made this layer, and it has nothing left.
bool isEmptySplitLayer(const Layer& layer);

/// Tidies up after the level's last join has taken split tiles. It removes the layers that are left
/// empty, and lists the join first, so that an import looks for the whole before its parts.
void finishJoin(Level& level);

} // namespace upstage
