#include "collision/dragging.hpp"

#include "model/holding.hpp"

#include <sortcore/collision/body.hpp>
#include <sortcore/collision/ground.hpp>

#include <QHash>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

#include <algorithm>

namespace upstage {
namespace {

/// How far above its own top a solid looks for objects to climb.
constexpr int climbSearchHeight = 1024;

/// Returns the screen column in which the art of anything over or under the box must appear.
QRect columnOver(const sortcore::Box& box) {
    return toQRect({box.min.x, -(box.max.y + box.max.z + climbSearchHeight), box.max.x + 1,
                    1 - (std::min(box.min.y, 0) + box.min.z)});
}

/// Returns `ids` with the objects above the height `lowest` that pins join to them, directly or
/// through each other.
QSet<QString> withPinnedAbove(const Document& document, QSet<QString> ids, int lowest) {
    const auto counts = [&](const QString& id) {
        const Object* object = document.object(id);
        return ids.contains(id) || (object != nullptr && object->at.y > lowest);
    };
    // All of `ids` share vertex 0.
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(1);
    QHash<QString, std::size_t> vertices;
    const auto vertexOf = [&](const QString& id) {
        if (!ids.contains(id) && !vertices.contains(id)) {
            vertices.insert(id, boost::add_vertex(graph));
        }
        return vertices.value(id, 0);
    };
    for (const Pin& pin : document.level().pins) {
        if (counts(pin.behind) && counts(pin.front)) {
            const std::size_t behind = vertexOf(pin.behind);
            boost::add_edge(behind, vertexOf(pin.front), graph);
        }
    }
    std::vector<int> components(boost::num_vertices(graph));
    boost::connected_components(graph, components.data());
    for (auto entry = vertices.cbegin(); entry != vertices.cend(); ++entry) {
        if (components[entry.value()] == components.front()) {
            ids.insert(entry.key());
        }
    }
    return ids;
}

} // namespace

DraggedObjects::DraggedObjects(LevelScene& scene, const QStringList& ids) : scene_(scene) {
    const Document& document = scene.document();
    for (const QString& id : withoutHeld(document, ids)) {
        for (const DrawItem& sprite : scene.spritesOf(id)) {
            lowest_ = std::min(lowest_, sprite.placement.position.y);
            if (!sprite.part().follows) {
                solids_.push_back({sprite.shape(), sprite.placement});
            }
        }
    }
    ignored_ = withPinnedAbove(document, {ids.begin(), ids.end()}, lowest_);
}

DraggedObjects::DraggedObjects(LevelScene& scene, const sortcore::Look& look, bool flipX)
    : scene_(scene), lowest_(0) {
    for (const sortcore::Part& part : look.parts()) {
        if (!part.follows) {
            solids_.push_back({part.shape, {{}, flipX}});
        }
    }
}

int DraggedObjects::lift(Vec3 offset) const {
    std::vector<sortcore::BlockedSpan> blocked;
    for (const Solid& solid : solids_) {
        findBlockedSpans({solid.shape, {solid.placement.position + offset, solid.placement.flipX}},
                         blocked);
    }
    return sortcore::liftToRest(blocked, std::max(lowest_ + offset.y, 0));
}

void DraggedObjects::findBlockedSpans(const Solid& solid,
                                      std::vector<sortcore::BlockedSpan>& blocked) const {
    for (const DrawItem& other : scene_.visible(columnOver(solid.shape.bounds(solid.placement)))) {
        if (!sortcore::canBeStoodOn(other.part()) ||
            !scene_.document().layer(other.item->layer).settings.isGround() ||
            ignored_.contains(other.item->id)) {
            continue;
        }
        if (const auto span = sortcore::blockedSpanOf(solid.shape, solid.placement, other.shape(),
                                                      other.placement)) {
            const Object* object = scene_.document().object(other.item->id);
            if (sortcore::isObstacle(other.part(),
                                     {.carried = object != nullptr && object->heldBy})) {
                blocked.push_back(*span);
            }
        }
    }
}

int surfaceUnder(LevelScene& scene, Vec3 point, const QString& ignoredId) {
    int surface = sortcore::bareGroundBelow(point);
    for (const DrawItem& sprite : scene.visible(columnOver({point, point}))) {
        const auto top =
            sortcore::surfaceHeightAt(sprite.shape(), sprite.placement, point.x, point.z);
        if (top && *top <= point.y && sprite.part().solid && sprite.item->id != ignoredId &&
            scene.document().layer(sprite.item->layer).settings.isGround()) {
            surface = std::max(surface, *top);
        }
    }
    return surface;
}

} // namespace upstage
