#pragma once

#include "import/import_record.hpp"
#include "model/prop_edits.hpp"
#include "scene/image_cache.hpp"

/// Lets a tile keep its name when its sheet is widened or rearranged. Its shape then stays with its
/// art, and no level that uses the name has to change.
namespace upstage {

/// Returns a digest of the pixels of each prop that is named after its place in a sheet.
ImportRecord::ArtDigests artDigestsOf(const PropSet& set, ImageCache& images);

/// Says where the tiles that have moved in their sheets are now.
class MovedTiles {
public:
    /// Both sets have the same names for the same tiles.
    void add(const PropSet& before, const PropSet& after);
    bool isEmpty() const { return places_.isEmpty(); }

    /// Points the collages that were made from such tiles at their new places. The props that
    /// `imported` has get their art from the import, and are left alone.
    void mend(PropSet& set, const PropSet& imported = {}) const;

private:
    using Place = std::pair<QString, QRect>;

    QHash<Place, Place> places_;
};

/// Gives the tiles of `fresh` the names that their art has in `base`. A tile is known by its
/// pixels, or else by its place in the sheet. `freshDigests` is renamed too. Returns what was
/// renamed.
PropRenames keepTileNames(const PropSet& base, const ImportRecord::ArtDigests& baseDigests,
                          PropSet& fresh, ImportRecord::ArtDigests& freshDigests);

} // namespace upstage
