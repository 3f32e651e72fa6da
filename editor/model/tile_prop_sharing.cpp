#include "model/tile_prop_sharing.hpp"

#include "model/tile_props.hpp"
#include "model/tile_splitting.hpp"

#include <algorithm>

namespace upstage {
namespace {

void splitAllOf(Level& level, const QString& prop) {
    splitObjects(level, level.settings.tileProps,
                 [&](const Object& object, const LayerSettings&) { return object.prop == prop; });
}

void adoptJoin(Level& level, TileProp made) {
    // What the import has joined gives way, and so do the parts of a larger whole.
    std::vector<TileProp> weaker = level.settings.tileProps;
    std::erase_if(weaker, [&](const TileProp& other) {
        return !other.automatic && other.tiles.size() >= made.tiles.size();
    });
    splitObjectsUnder(level, weaker, made,
                      [](const Object&, const LayerSettings& layer) { return layer.editable(); });
    const std::vector<Occurrence> occurrences = findOccurrences(level, made);
    if (occurrences.empty()) {
        return;
    }
    const std::optional<int> home = replacementLayerFor(level, occurrences);
    Document document(std::move(level));
    made.split = false;
    Edits edits = replaceOccurrences(document, std::move(made), home).edits;
    const bool joins = !edits.empty();
    document.commit({}, std::move(edits));
    level = std::move(document).takeLevel();
    if (joins) {
        finishJoin(level);
    }
}

} // namespace

void adoptTileProps(Level& level, const std::vector<TileProp>& shared) {
    for (const TileProp& made : shared) {
        const auto findOwn = [&] {
            return std::ranges::find(level.settings.tileProps, made.prop, &TileProp::prop);
        };
        if (!made.automatic && findOwn() == level.settings.tileProps.end()) {
            adoptJoin(level, made);
        }
        if (const auto own = findOwn();
            made.split && own != level.settings.tileProps.end() && !own->split) {
            own->split = true;
            splitAllOf(level, made.prop);
        }
    }
}

void withdrawTileProp(Level& level, const QString& prop) {
    splitAllOf(level, prop);
    std::erase_if(level.settings.tileProps,
                  [&](const TileProp& made) { return made.prop == prop; });
}

} // namespace upstage
