#include "authoring/hung_props.hpp"

#include "authoring/hanging.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"

#include <sortcore/compare.hpp>

#include <QHash>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace upstage {
namespace {

bool isUpright(const DrawItem& sprite) {
    const sortcore::Box box = sprite.shape().bounds(sprite.placement);
    return box.max.y > std::max(box.min.y, 0);
}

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
        if (other.group == sprite.group && isUpright(other) &&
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

bool isPicture(const Prop& prop, const Appearance& appearance) {
    if (prop.parts.size() != 1 || !prop.sockets.empty() || !appearance.isIntact()) {
        return false;
    }
    const sortcore::Part& part = appearance.look.parts().front();
    const sortcore::Box box = part.shape.bounds();
    int thickness = 0;
    for (int z = box.min.z; z < box.max.z; ++z) {
        thickness += part.shape.topAt((box.min.x + box.max.x) / 2, z) ? 1 : 0;
    }
    if (box.max.y - box.min.y < std::max(4 * thickness, 1)) {
        return false;
    }
    const qint64 area = qint64{appearance.bounds.width()} * appearance.bounds.height();
    return (prop.parts.front().shape && thickness <= 1) ||
           10 * qint64{sharedPixels(part.mask, {}, part.mask, {})} >= 9 * area;
}

std::optional<Vec3> hangingPlace(LevelScene& scene,
                                 const std::shared_ptr<const Appearance>& picture,
                                 Placement placement, const QString& id) {
    placement.position = slidUp(placement.position, -placement.position.y);
    const Item item{.id = id, .appearance = picture};
    const DrawItem sprite{.item = &item, .placement = placement};
    const QRect area = sprite.bounds();
    std::vector<DrawItem> walls = scene.visible(area.adjusted(0, 0, 0, 1));
    std::erase_if(walls, [&](const DrawItem& other) {
        return (!id.isEmpty() && other.item->id == id) || !isUpright(other) ||
               scene.document().layer(other.item->layer).settings.sort != SortMode::Graph;
    });
    const auto isOnWall = [&](QPoint pixel) {
        return std::ranges::any_of(walls, [&](const DrawItem& wall) { return wall.covers(pixel); });
    };
    const QPoint middle = area.center();
    const std::array edges{QPoint(area.left(), middle.y()), QPoint(area.right(), middle.y()),
                           QPoint(middle.x(), area.top())};
    if (!std::ranges::all_of(edges, isOnWall) || !restsOn({sprite}, walls)) {
        return std::nullopt;
    }
    const int lift = liftOnto({sprite}, walls).value_or(0);
    return lift > 0 ? std::optional(slidUp(placement.position, lift)) : std::nullopt;
}

} // namespace upstage
