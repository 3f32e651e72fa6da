#include "model/document.hpp"

#include "model/object_transform.hpp"
#include "model/step.hpp"

namespace upstage {

namespace {

/// Changes the paths in a step, or in all steps of a macro.
void changeSetPathsIn(const QUndoCommand& command, const std::vector<SetPathChange>& changes) {
    if (const auto* step = dynamic_cast<const Step*>(&command)) {
        // QUndoStack returns only const commands, but the document owns them.
        const_cast<Step*>(step)->changeSetPaths(changes);
    }
    for (int child = 0; child < command.childCount(); ++child) {
        changeSetPathsIn(*command.child(child), changes);
    }
}

} // namespace

Document::Document(Level level) : level_(std::move(level)) {
    indexLayers();
    indexProps();
}

std::optional<Document::Location> Document::locate(const QString& id) const {
    const auto found = locations_.constFind(id);
    return found == locations_.cend() ? std::nullopt : std::optional(*found);
}

const Object* Document::object(const QString& id) const {
    const auto at = locate(id);
    return at ? &level_.layers[at->layer].objects[at->index] : nullptr;
}

std::optional<TileLocation> Document::locateTile(const QString& name) const {
    const auto tile = locations_.contains(name) ? std::nullopt : tileNames_.find(name);
    return tile && layer(tile->layer).tiles.contains(tile->cell) ? tile : std::nullopt;
}

std::optional<int> Document::layerOf(const QString& name) const {
    if (const auto at = locate(name)) {
        return at->layer;
    }
    const auto tile = locateTile(name);
    return tile ? std::optional(tile->layer) : std::nullopt;
}

const Prop* Document::prop(const QString& reference) const {
    if (const Prop* listed = props_.value(reference)) {
        return listed;
    }
    const Prop* base = props_.value(baseOf(reference));
    if (base != nullptr && !transformedProps_.contains(reference)) {
        transformedProps_.emplace(reference, transformedProp(*base, transformOf(reference)));
    }
    return base != nullptr ? &transformedProps_.at(reference) : nullptr;
}

std::optional<Document::Location> Document::locateMarker(const QString& id) const {
    return markers_.contains(id) && !locations_.contains(id) ? std::optional(markers_.value(id))
                                                             : std::nullopt;
}

const Marker* Document::marker(const QString& id) const {
    const auto at = locateMarker(id);
    return at ? &level_.layers[at->layer].settings.markers[at->index] : nullptr;
}

void Document::commit(const QString& text, Edits edits, const QString& mergeKey) {
    auto step = std::make_unique<Step>(*this, text, mergeKey);
    step->extend(std::move(edits));
    if (!step->isEmpty()) {
        history_.push(step.release());
    }
}

void Document::changeSetPaths(const std::vector<SetPathChange>& changes) {
    applyPathChanges(level_.propSets, changes);
    for (int index = 0; index < history_.count(); ++index) {
        changeSetPathsIn(*history_.command(index), changes);
    }
}

Edits Document::apply(Edits edits, Guard guard) {
    Edits inverse = applyEach(std::move(edits));
    if (inverse.empty()) {
        return inverse;
    }
    // Nothing is sorted until `changed`, so a refused step costs little.
    if (guard == Guard::Ask && !guardAdmits()) {
        applyEach(std::exchange(inverse, {}));
    }
    emit changed();
    return inverse;
}

Edits Document::applyEach(Edits edits) {
    Edits inverse;
    for (Edit& next : edits) {
        if (!changesNothing(*this, next)) {
            inverse.push_back(
                std::visit([&](auto& one) { return applyOne(std::move(one)); }, next));
        }
    }
    std::ranges::reverse(inverse);
    return inverse;
}

Edit Document::applyOne(edit::ChangeObjects change) {
    QStringList ids;
    for (Object& object : change.objects) {
        Q_ASSERT(locations_.contains(object.id));
        const Location at = locations_.value(object.id);
        ids << object.id;
        std::swap(level_.layers[at.layer].objects[at.index], object);
    }
    emit objectsChanged(ids);
    return change;
}

Edit Document::applyOne(edit::InsertObjects insertion) {
    std::map<int, std::vector<edit::InsertObjects::Entry*>> byLayer;
    QStringList ids;
    for (auto& entry : insertion.entries) {
        Q_ASSERT(entry.layer >= 0 && entry.layer < layerCount());
        Q_ASSERT(!entry.object.id.isEmpty() && !locations_.contains(entry.object.id));
        byLayer[entry.layer].push_back(&entry);
        ids << entry.object.id;
    }
    for (const auto& [layer, entries] : byLayer) {
        std::vector<Object>& objects = level_.layers[layer].objects;
        std::size_t old = objects.size();
        objects.resize(old + entries.size());
        Q_ASSERT(std::ranges::is_sorted(entries, {}, &edit::InsertObjects::Entry::index));
        Q_ASSERT(entries.front()->index >= 0 && entries.back()->index < std::ssize(objects));
        // Fill from the back, so that each object moves only once.
        for (std::size_t waiting = entries.size(); waiting > 0;) {
            const std::size_t place = old + waiting - 1;
            const bool isNew = static_cast<std::size_t>(entries[waiting - 1]->index) == place;
            objects[place] = std::move(isNew ? entries[--waiting]->object : objects[--old]);
        }
        indexLayer(layer, entries.front()->index);
    }
    emit objectsInserted(ids);
    return edit::RemoveObjects{ids};
}

Edit Document::applyOne(const edit::RemoveObjects& removal) {
    edit::InsertObjects inverse;
    std::map<int, int> firstGone;
    for (const QString& id : removal.ids) {
        Q_ASSERT(locations_.contains(id));
        const Location at = locations_.take(id);
        inverse.entries.push_back(
            {at.layer, at.index, std::exchange(level_.layers[at.layer].objects[at.index], {})});
    }
    std::ranges::sort(inverse.entries, {},
                      [](const auto& e) { return std::pair(e.layer, e.index); });
    for (const auto& entry : inverse.entries) {
        firstGone.try_emplace(entry.layer, entry.index);
    }
    for (const auto& [layer, index] : firstGone) {
        std::erase_if(level_.layers[layer].objects, [](const Object& o) { return o.id.isEmpty(); });
        indexLayer(layer, index);
    }
    emit objectsRemoved(removal.ids);
    return inverse;
}

Edit Document::applyOne(edit::ChangeMarkers change) {
    QStringList ids;
    for (Marker& marker : change.markers) {
        Q_ASSERT(markers_.contains(marker.id));
        const Location at = markers_.value(marker.id);
        ids << marker.id;
        std::swap(level_.layers[at.layer].settings.markers[at.index], marker);
    }
    emit markersChanged(ids);
    return change;
}

Edit Document::applyOne(edit::ChangeTiles change) {
    Q_ASSERT(layer(change.layer).settings.grid);
    std::map<Cell, Tile>& tiles = level_.layers[change.layer].tiles;
    std::vector<Cell> cells;
    for (auto& [cell, tile] : change.cells) {
        auto before = tiles.extract(cell);
        if (tile) {
            tiles.emplace(cell, std::move(*tile));
        }
        tile = before ? std::optional(std::move(before.mapped())) : std::nullopt;
        cells.push_back(cell);
    }
    emit tilesChanged(change.layer, cells);
    return change;
}

Edit Document::applyOne(edit::ChangePins change) {
    level_.pins.swap(change.pins);
    emit pinsChanged();
    return change;
}

Edit Document::applyOne(edit::ChangeLayer change) {
    Q_ASSERT(change.settings.grid || layer(change.layer).tiles.empty());
    std::swap(level_.layers[change.layer].settings, change.settings);
    tileNames_ = TileNames(level_);
    indexMarkers();
    emit layerChanged(change.layer, change.settings);
    return change;
}

Edit Document::applyOne(edit::InsertLayer insertion) {
    Q_ASSERT(insertion.index >= 0 && insertion.index <= layerCount());
    level_.layers.insert(level_.layers.begin() + insertion.index, std::move(insertion.layer));
    indexLayers();
    emit layerInserted(insertion.index);
    return edit::RemoveLayer{insertion.index};
}

Edit Document::applyOne(edit::RemoveLayer removal) {
    Q_ASSERT(removal.index >= 0 && removal.index < layerCount());
    edit::InsertLayer inverse{removal.index, std::move(level_.layers[removal.index])};
    level_.layers.erase(level_.layers.begin() + removal.index);
    indexLayers();
    emit layerRemoved(removal.index);
    return inverse;
}

Edit Document::applyOne(edit::ChangeProp change) {
    Q_ASSERT(props_.contains(change.reference) && prop(change.reference)->name == change.prop.name);
    std::swap(*props_.value(change.reference), change.prop);
    transformedProps_.clear();
    emit propsChanged(change.reference);
    return change;
}

Edit Document::applyOne(edit::ChangePropSets change) {
    level_.propSets.swap(change.sets);
    indexProps();
    emit propsChanged({});
    return change;
}

Edit Document::applyOne(edit::ChangeSettings change) {
    std::swap(level_.settings, change.settings);
    return change;
}

Edit Document::applyOne(edit::ReplaceLevel replacement) {
    std::swap(level_, replacement.level);
    indexLayers();
    indexProps();
    emit replaced();
    return replacement;
}

void Document::indexLayers() {
    tileNames_ = TileNames(level_);
    locations_.clear();
    indexMarkers();
    for (int index = 0; index < layerCount(); ++index) {
        indexLayer(index, 0);
    }
}

void Document::indexLayer(int layer, int from) {
    const std::vector<Object>& objects = level_.layers[layer].objects;
    for (int index = from; index < std::ssize(objects); ++index) {
        locations_.insert(objects[index].id, {layer, index});
    }
}

void Document::indexMarkers() {
    markers_.clear();
    // The last one goes in first, so that the first one with an id wins.
    for (int index = layerCount(); index-- > 0;) {
        const std::vector<Marker>& markers = layer(index).settings.markers;
        for (auto place = static_cast<int>(markers.size()); place-- > 0;) {
            markers_.insert(markers[place].id, {index, place});
        }
    }
}

void Document::indexProps() {
    props_.clear();
    transformedProps_.clear();
    for (PropSet& set : level_.propSets) {
        for (Prop& prop : set.props) {
            props_.insert(set.key + u'/' + prop.name, &prop);
        }
    }
}

} // namespace upstage
