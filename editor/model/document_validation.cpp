// This file implements Document::validate, which checks every invariant of a document.

#include "model/document.hpp"
#include "model/invariant.hpp"

#include <QSet>

namespace upstage {

void Document::validate() const {
    checkInvariant(gestures_ >= 0, "no gesture ends twice");
    validateLayers();
    validateProps();
}

void Document::validateLayers() const {
    QSet<QString> ids;
    for (int index = 0; index < layerCount(); ++index) {
        const auto& [settings, objects, tiles] = layer(index);
        for (int place = 0; place < std::ssize(objects); ++place) {
            const QString& id = objects[place].id;
            checkInvariant(!id.isEmpty(), "every object has an id", settings.name);
            checkInvariant(!ids.contains(id), "ids are unique", id);
            ids.insert(id);
        }
        for (const Marker& one : settings.markers) {
            checkInvariant(locate(one.id) ||
                               (marker(one.id) != nullptr && marker(one.id)->id == one.id),
                           "the index has the location of each marker", one.id);
        }
        checkInvariant(tiles.empty() || settings.grid, "only tile layers have tiles",
                       settings.name);
        for (const auto& [cell, tile] : tiles) {
            checkInvariant(cell.withinLimits(), "every cell is within the limits", settings.name);
            checkInvariant(!tile.prop.isEmpty(), "every tile names a prop", settings.name);
        }
    }
    checkInvariant(tileNames_ == TileNames(level_), "tiles are named after their layers");
    checkInvariant(ids.size() == locations_.size(), "the index has one entry for each object");
    for (auto entry = locations_.cbegin(); entry != locations_.cend(); ++entry) {
        const auto [index, place] = entry.value();
        checkInvariant(index < layerCount() && place < std::ssize(layer(index).objects) &&
                           layer(index).objects[place].id == entry.key(),
                       "the index has the location of each object", entry.key());
    }
}

void Document::validateProps() const {
    QSet<QString> keys;
    QSet<QString> references;
    for (const PropSet& set : level_.propSets) {
        checkInvariant(!keys.contains(set.key), "the keys of prop sets are unique", set.key);
        keys.insert(set.key);
        checkInvariant(!set.missing || set.props.empty(), "a missing set has no props", set.key);
        for (const Prop& listed : set.props) {
            const QString reference = set.key + u'/' + listed.name;
            checkInvariant(!references.contains(reference), "the names in a prop set are unique",
                           reference);
            references.insert(reference);
            checkInvariant(prop(reference) == &listed, "the index points to each prop", reference);
            checkInvariant(!listed.parts.empty(), "every prop has a part", reference);
            for (const Animation& animation : listed.animations) {
                checkInvariant(!animation.frames.empty(), "every animation has a frame", reference);
            }
        }
    }
    checkInvariant(references.size() == props_.size(), "the index has one entry for each prop");
}

} // namespace upstage
