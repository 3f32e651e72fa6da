#include "scene/level_scene.hpp"

// This file has the queries of a LevelScene. level_scene_sync.cpp keeps the scene up to date.
namespace upstage {

PropUse useOf(const Document& document, const Item& item) {
    const Object* object = item.id.isEmpty() ? nullptr : document.object(item.id);
    return object != nullptr ? PropUse{object->prop, object->animation}
                             : PropUse{document.layer(item.layer).tiles.at(item.cell).prop};
}

std::vector<DrawItem> LevelScene::order() {
    std::vector<DrawItem> sprites;
    for (int group = 0; group < groupCount(); ++group) {
        for (const sortcore::Sprite sprite : sorter(group).order()) {
            sprites.push_back(resolve(group, sprite));
        }
    }
    return sprites;
}

std::vector<DrawItem> LevelScene::drawList() {
    std::vector<DrawItem> sprites;
    for (int group = 0; group < groupCount(); ++group) {
        const sortcore::DrawList list = sorter(group).drawList();
        for (std::size_t entry = 0; entry < list.sprites.size(); ++entry) {
            sprites.push_back(resolve(group, list, entry));
        }
    }
    return sprites;
}

std::vector<DrawItem> LevelScene::visible(const QRect& viewport) {
    std::vector<DrawItem> sprites;
    for (int group = 0; group < groupCount(); ++group) {
        for (const sortcore::Sprite sprite : sorter(group).order(fromQRect(viewport))) {
            if (document_.layer(groups_[group].items[sprite.object.index].layer).settings.visible) {
                sprites.push_back(resolve(group, sprite));
            }
        }
    }
    return sprites;
}

std::optional<LevelScene::Entry> LevelScene::entryOf(const QString& name) const {
    if (const auto object = objects_.constFind(name); object != objects_.cend()) {
        return *object;
    }
    // Until a rebuild is done, the document's layers are not those of the entries.
    const auto tile = rebuildDue_ ? std::nullopt : document_.locateTile(name);
    return tile ? std::optional(tiles_[tile->layer].at(tile->cell)) : std::nullopt;
}

std::vector<DrawItem> LevelScene::spritesOf(const QString& name) const {
    std::vector<DrawItem> sprites;
    if (const auto entry = entryOf(name)) {
        const Item& item = groups_[entry->group].items[entry->handle.index];
        for (std::uint32_t part = 0; part < item.appearance->look.parts().size(); ++part) {
            sprites.push_back(resolve(entry->group, {entry->handle, part}));
        }
    }
    return sprites;
}

QRect LevelScene::boundsOf(const QString& name) const {
    const auto entry = entryOf(name);
    return entry ? boundsOf(*entry) : QRect();
}

QRect LevelScene::boundsOf(Entry entry) const {
    const Group& group = groups_[entry.group];
    const Item& item = group.items[entry.handle.index];
    const Placement placement = group.sorter.placement(entry.handle);
    // A shadow may land anywhere down to the ground.
    const int fall = item.role() == Role::Shadow ? std::max(placement.position.y, 0) : 0;
    return placedBy(item.appearance->bounds, placement).adjusted(0, 0, 0, fall);
}

QRect LevelScene::artBounds() {
    QRect bounds;
    for (const DrawItem& sprite : visible(wholeWorld)) {
        bounds |= sprite.bounds();
    }
    return bounds;
}

QString LevelScene::nameOf(const Item& item) const {
    return !item.id.isEmpty() ? item.id : document_.tileNames().nameOf({item.layer, item.cell});
}

QString LevelScene::nameOf(const DrawItem& sprite) const {
    const QString whole = nameOf(*sprite.item);
    const QStringList& parts = sprite.item->appearance->partNames;
    return parts.size() == 1 ? whole : QString(whole + u'#' + parts[sprite.sprite.part]);
}

const Hold* LevelScene::holdOf(const Object& object) const {
    return object.heldBy && attached_.contains(object.heldBy->holder, object.id) ? &*object.heldBy
                                                                                 : nullptr;
}

bool LevelScene::applies(const Pin& pin) const {
    const auto behind = entryOf(pin.behind);
    const auto front = entryOf(pin.front);
    return behind && front && pin.behind != pin.front && behind->group == front->group;
}

DrawItem LevelScene::resolve(int group, sortcore::Sprite sprite) const {
    Q_ASSERT(group >= 0 && group < groupCount() && groups_[group].sorter.contains(sprite.object));
    const Item& item = groups_[group].items[sprite.object.index];
    return {&item, group, sprite, groups_[group].sorter.drawnPlacement(sprite.object),
            item.frameAt(time_)};
}

DrawItem LevelScene::resolve(int group, const sortcore::DrawList& list, std::size_t entry) const {
    DrawItem sprite = resolve(group, list.sprites[entry]);
    if (const sortcore::Piece* piece = list.pieceAt(entry)) {
        sprite.piece = toQRect(piece->area);
        sprite.isMoved = piece->moved;
    }
    return sprite;
}

} // namespace upstage
