#include "authoring/hung_props.hpp"

#include "authoring/hanging.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"

#include <QHash>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace upstage {
namespace {

/// Returns the solids that an item hangs on. What is drawn behind it has the first say, so that a
/// tree in front of a sign is not taken for its wall.
std::vector<DrawItem> wallsUnder(LevelScene& scene, const DrawItem& sprite,
                                 const std::vector<DrawItem>& thing,
                                 const std::map<QString, Prop>& hung) {
    const QRect area = placedBy(sprite.item->appearance->bounds, sprite.placement);
    std::vector<DrawItem> walls;
    bool isPassed = false;
    for (const DrawItem& other : scene.visible(area.adjusted(0, 0, 0, 1))) {
        if (other.item == sprite.item && !std::exchange(isPassed, true) && restsOn(thing, walls)) {
            return walls;
        }
        const sortcore::Box box = other.shape().bounds(other.placement);
        if (other.group == sprite.group && box.max.y > std::max(box.min.y, 0) &&
            !hung.contains(useOf(scene.document(), *other.item).prop)) {
            walls.push_back(other);
        }
    }
    return restsOn(thing, walls) ? walls : std::vector<DrawItem>();
}

int liftWithNewShape(LevelScene& scene, const DrawItem& sprite,
                     const std::shared_ptr<const Appearance>& appearance,
                     const std::map<QString, Prop>& hung) {
    Item reshaped = *sprite.item;
    reshaped.appearance = appearance;
    std::vector<DrawItem> thing;
    for (std::size_t part = 0; part < appearance->look.parts().size(); ++part) {
        DrawItem& added = thing.emplace_back(DrawItem{&reshaped, sprite.group, sprite.sprite});
        added.sprite.part = static_cast<decltype(added.sprite.part)>(part);
        added.placement = sprite.placement;
    }
    return liftOnto(thing, wallsUnder(scene, sprite, thing, hung)).value_or(0);
}

} // namespace

Edits raiseHungProps(LevelScene& scene, const std::map<QString, Prop>& props) {
    const Document& document = scene.document();
    std::map<QString, std::shared_ptr<const Appearance>> appearances;
    for (const auto& [reference, prop] : props) {
        appearances[reference] =
            std::make_shared<Appearance>(Appearance::of(prop, {}, scene.appearances().images()));
    }
    QHash<QString, int> lifts;
    std::map<int, std::pair<edit::ChangeTiles, std::vector<Object>>> tilesByLayer;
    IdMaker ids(document);
    for (const DrawItem& sprite : scene.order()) {
        const Item& item = *sprite.item;
        const auto hung = appearances.find(useOf(document, item).prop);
        const Object* object = item.id.isEmpty() ? nullptr : document.object(item.id);
        if (hung == appearances.end() || sprite.sprite.part != 0 ||
            !document.layer(item.layer).settings.editable() ||
            (object != nullptr && object->heldBy)) {
            continue;
        }
        const int lift = liftWithNewShape(scene, sprite, hung->second, props);
        if (lift > 0 && object != nullptr) {
            lifts.insert(item.id, lift);
        } else if (lift > 0) {
            auto& [erased, objects] = tilesByLayer[item.layer];
            erased.layer = item.layer;
            erased.cells.emplace(item.cell, std::nullopt);
            objects.push_back({ids.idFor(hung->first), hung->first,
                               slidUp(sprite.placement.position, lift), sprite.placement.flipX});
        }
    }
    Edits edits = moveObjects(document, lifts.keys(), [&](const QString& id, Vec3 position) {
        return slidUp(position, lifts.value(id));
    });
    for (auto& [layer, tiles] : tilesByLayer) {
        edits.emplace_back(std::move(tiles.first));
        edits = std::move(edits) + addObjects(document, layer, std::move(tiles.second));
    }
    return edits;
}

} // namespace upstage
