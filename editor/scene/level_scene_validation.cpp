// This file implements LevelScene::validate, which compares a scene with its document.

#include "model/holding.hpp"
#include "model/invariant.hpp"
#include "scene/level_scene.hpp"

#include <algorithm>

namespace upstage {

void LevelScene::validate() {
    checkInvariant(!rebuildDue_ && !holdsDue_ && !pinsDue_ && propsDue_.isEmpty(),
                   "no update is pending between steps");
    validateGroups();
    for (int layer = 0; layer < document_.layerCount(); ++layer) {
        validateTiles(layer);
        validateObjects(layer);
    }
    checkInvariant(objects_.size() == document_.objectCount(), "every entry belongs to an object");
    for (const QString& id : held_ + animated_) {
        checkInvariant(objects_.contains(id), "held and animated objects exist", id);
    }
    for (auto hold = attached_.cbegin(); hold != attached_.cend(); ++hold) {
        const Object* held = document_.object(hold.value());
        checkInvariant(held != nullptr && held->heldBy && held->heldBy->holder == hold.key(),
                       "an attached object names its holder", hold.value());
    }
    validatePins();
    for (Group& group : groups_) {
        group.sorter.order(); // The sorter checks its order only when it is up to date.
        group.sorter.validate();
    }
}

void LevelScene::validateGroups() const {
    checkInvariant(std::ssize(groupOfLayer_) == document_.layerCount() &&
                       tiles_.size() == groupOfLayer_.size(),
                   "the scene has the layers of the document");
    std::vector<std::size_t> sizes;
    for (int index = 0; index < document_.layerCount(); ++index) {
        const Layer& layer = document_.layer(index);
        const bool startsGroup = index == 0 || !sortTogether(document_.level(), index - 1, index);
        if (startsGroup) {
            sizes.push_back(0);
        }
        const int group = groupOfLayer_[index];
        checkInvariant(group == std::ssize(sizes) - 1 && group < groupCount() &&
                           startsGroup == (groups_[group].firstLayer == index),
                       "layers that sort together form one group", layer.settings.name);
        sizes.back() += layer.objects.size() + layer.tiles.size();
    }
    checkInvariant(std::ranges::equal(groups_, sizes, {},
                                      [](const Group& group) { return group.sorter.size(); }),
                   "each sorter has exactly the objects and tiles of its group");
}

/// Checks what objects and tiles have in common, and returns the entry's item.
const Item& LevelScene::validateEntry(Entry entry, int layer, const PropUse& use,
                                      const Placement& placement, const QString& name) const {
    checkInvariant(entry.group == groupOfLayer_[layer], "an entry is in the group of its layer",
                   name);
    const Group& group = groups_[entry.group];
    checkInvariant(group.sorter.contains(entry.handle) && entry.handle.index < group.items.size(),
                   "the sorter knows every entry", name);
    const Item& item = group.items[entry.handle.index];
    checkInvariant(item.layer == layer, "an entry knows its layer", name);
    checkInvariant(item.appearance == appearances_.get(use.prop, use.animation,
                                                       document_.layer(layer).settings.tint),
                   "an entry has the current appearance of its prop", name);
    checkInvariant(group.sorter.placement(entry.handle) == placement,
                   "an entry has the placement that the document states", name);
    return item;
}

void LevelScene::validateTiles(int layer) const {
    const Layer& source = document_.layer(layer);
    const LayerSettings& settings = source.settings;
    checkInvariant(tiles_[layer].size() == source.tiles.size(), "every tile has one entry",
                   settings.name);
    for (const auto& [cell, tile] : source.tiles) {
        const QString name = nameOf(Item{.cell = cell, .layer = layer});
        const auto entry = tiles_[layer].find(cell);
        checkInvariant(entry != tiles_[layer].end(), "every tile has one entry", name);
        const Item& item = validateEntry(entry->second, layer, {tile.prop},
                                         placementOf(settings, cell, tile), name);
        checkInvariant(item.id.isEmpty() && item.cell == cell, "an entry knows its tile", name);
        checkInvariant(item.place == settings.grid->listedPlaceOf(cell),
                       "tiles are in the listed order of their grid", name);
    }
}

void LevelScene::validateObjects(int layer) const {
    std::uint64_t nextPlace = firstObjectPlace;
    for (const Object& object : document_.layer(layer).objects) {
        const QString& id = object.id;
        checkInvariant(objects_.contains(id), "every object has one entry", id);
        const Item& item = validateEntry(objects_.value(id), layer, {object.prop, object.animation},
                                         validateHold(object), id);
        checkInvariant(item.id == id, "an entry knows its object", id);
        checkInvariant(item.place >= nextPlace, "objects are in the listed order of their layer",
                       id);
        nextPlace = item.place + 1;
        checkInvariant(animated_.contains(id) == item.appearance->framesMatter(),
                       "the sorter is told the frames that can change an order", id);
    }
}

/// Checks how the object is held, and returns the placement that it must have.
Placement LevelScene::validateHold(const Object& object) const {
    checkInvariant(held_.contains(object.id) == object.heldBy.has_value(),
                   "the scene knows which objects name a holder", object.id);
    const Object* holder = holderOf(document_, object);
    const std::vector<DrawItem> sprites =
        holder != nullptr ? spritesOf(holder->id) : std::vector<DrawItem>();
    const qsizetype socket =
        sprites.empty()
            ? -1
            : sprites.front().item->appearance->socketNames.indexOf(object.heldBy->socket);
    checkInvariant((holdOf(object) != nullptr) == (socket >= 0),
                   "an object is attached if its holder has the socket", object.id);
    if (socket < 0) {
        return {object.at, object.flipX};
    }
    const DrawItem& outer = sprites.front();
    const Vec3 offset = outer.item->appearance->look.frames()[outer.frame].sockets[socket];
    const Placement held = placedBy(Placement{offset, object.flipX}, outer.placement);
    return {withinWorld(held.position), held.flipX};
}

void LevelScene::validatePins() const {
    std::vector<std::vector<sortcore::Pin>> expected(groups_.size());
    for (const Pin& pin : document_.level().pins) {
        checkInvariant(pinEnds_.contains(pin.behind) && pinEnds_.contains(pin.front),
                       "the scene knows the ends of every pin", pin.behind);
        if (applies(pin)) {
            const Entry behind = *entryOf(pin.behind);
            expected[behind.group].push_back({behind.handle, entryOf(pin.front)->handle});
        }
    }
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        const Group& group = groups_[index];
        // The pins of a removed object stay in the list until the pins are next set.
        std::vector<sortcore::Pin> given = group.pins;
        std::erase_if(given, [&](const sortcore::Pin& pin) {
            return !group.sorter.contains(pin.behind) || !group.sorter.contains(pin.front);
        });
        checkInvariant(given == expected[index],
                       "each sorter has the pins that apply to its group");
    }
}

} // namespace upstage
