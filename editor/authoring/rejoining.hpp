#pragma once

#include "authoring/tile_marks.hpp"
#include "model/prop_edits.hpp"
#include "model/tile_splitting.hpp"

/// Corrects what was joined from tiles. Each correction holds wherever the same tiles occur, and
/// through a repeated import.
namespace upstage {

/// Turns every object of these objects' props back into tiles. Returns the names of the tiles of
/// `ids`. The result is empty if none of them can be split.
Addition splitThings(const Document& document, const QStringList& ids);

/// Joins things and tiles into one new prop.
class Join {
public:
    /// `names` are objects and tiles. Objects that were not joined from tiles are left out.
    Join(const Document& document, const QStringList& names);

    /// Returns the level with the things as tiles, and the chosen tiles in it.
    const Level& looseLevel() const { return loose_; }
    const std::vector<MarkedLayer>& markedLayers() const { return marked_; }

    /// Does what `replaceTilesByProp` does. `home` is a layer of the loose level.
    Addition result(Prop prop, TileProp made, std::optional<int> home) const;

private:
    const Document& document_;
    ObjectFilter isChosen_;
    Level loose_;
    std::vector<MarkedLayer> marked_;
};

} // namespace upstage
