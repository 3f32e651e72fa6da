#include "overlap_graph.hpp"

#include "checks.hpp"
#include "prefetch.hpp"

#include <cassert>
#include <utility>

namespace sortcore::detail {

void OverlapGraph::reserve(std::size_t nodes) {
    nodes_.reserve(nodes);
    soleSprites_.reserve(nodes);
    firstNodeOf_.reserve(nodes);
}

void OverlapGraph::update(bool keepGrid, std::vector<std::uint32_t>& touched) {
    touched.clear();
    touched.reserve(objects_.changed().size());
    touchedInserts_.clear();
    replaced_.clear();
    gridMoves_.clear();
    firstNodeOf_.resize(objects_.slotCount(), none);
    if (!keepGrid) {
        objects_.sortChanges();
    }
    const std::vector<std::uint32_t>& changed = objects_.changed();
    for (std::size_t i = 0; i < changed.size(); ++i) {
        prefetchAll(objects_[ahead(changed, i, 2)]);
        prefetch(&firstNodeOf_[ahead(changed, i, 2)]);
        if (const std::uint32_t node = firstNodeOf_[ahead(changed, i)]; node != none) {
            prefetch(&nodes_[node]);
            prefetch(&soleSprites_[node]);
        }
        updateObject(changed[i], keepGrid, touched);
        objects_.markSorted(changed[i]);
    }
    objects_.forgetChanges();
    moveInGrid();
}

void OverlapGraph::moveInGrid() {
    for (std::size_t i = 0; i < gridMoves_.size(); ++i) {
        grid_.prefetch(ahead(gridMoves_, i).from, ahead(gridMoves_, i, 2).from);
        grid_.move(gridMoves_[i].node, gridMoves_[i].from, gridMoves_[i].to);
    }
}

void OverlapGraph::updateObject(std::uint32_t object, bool keepGrid,
                                std::vector<std::uint32_t>& touched) {
    // `isNew` tells that the node's slot was taken or freed.
    const auto finish = [&](std::uint32_t node, NodeKind kindBefore, const Rect& bounds,
                            bool isNew) {
        const bool was = isInserted(kindBefore);
        const bool is = isInserted(nodes_[node].kind);
        if (was || is) {
            touchedInserts_.push_back(node);
        }
        if (!was || !is) {
            touched.push_back(node);
        }
        const Sprite sole = inUse(node) && nodes_[node].alone ? leaderOf(node) : Sprite();
        if (keepGrid) {
            gridMoves_.push_back({node, was ? Rect{} : nodes_[node].bounds, is ? Rect{} : bounds});
            if ((!was || !is) && (isNew || was != is || sole != soleSprites_[node])) {
                replaced_.push_back(node);
            }
        }
        soleSprites_[node] = sole;
        nodes_[node].bounds = bounds;
        ++nodes_[node].version;
        pile_.forget(node);
    };
    const Object& source = objects_[object];
    std::uint32_t spare = std::exchange(firstNodeOf_[object], none);
    std::uint32_t previous = none;
    const bool sorted = source.look && !source.sharesPlace();
    for (std::size_t i = 0; sorted && i < source.look->leaders.size(); ++i) {
        const bool isNew = spare == none;
        const std::uint32_t index = isNew ? allocate() : std::exchange(spare, nodes_[spare].next);
        (previous == none ? firstNodeOf_[object] : nodes_[previous].next) = index;
        previous = index;

        const LookData& look = *source.look;
        Node& node = nodes_[index];
        node.object = object;
        node.next = none;
        node.part = look.leaders[i];
        node.alone =
            !objects_.sharesPlaceWithHeld(object) && look.leaders.size() == look.parts.size();
        const NodeKind kindBefore = node.kind;
        const Rect bounds = place(node);
        finish(index, kindBefore, bounds, isNew);
    }
    while (spare != none) {
        const std::uint32_t index = std::exchange(spare, nodes_[spare].next);
        nodes_[index].object = none;
        finish(index, std::exchange(nodes_[index].kind, NodeKind::Scenery), {}, true);
        nodes_[index].next = std::exchange(firstFree_, index);
    }
}

/// Sets the solid and the kind of a node, and returns its new bounds.
Rect OverlapGraph::place(Node& node) {
    const Object& object = objects_[node.object];
    const Role role = object.look->role;
    const Part& part = object.look->parts[node.part];
    const Placement placement = role == Role::Shadow ? objects_.drawnPlacementOf(node.object)
                                                     : Placement{object.position, object.flipX};
    node.solid = Solid::place(part.shape.data(), placement);
    node.kind = role == Role::Scenery ? NodeKind::Scenery : kindOf(role, node.solid);
    if (role == Role::Character) {
        // Feet inside the solid make the order by feet agree with the rule for boxes.
        node.solid.feet =
            static_cast<std::int16_t>(std::clamp(placement.position.z + part.reference.z,
                                                 node.solid.nearZ, node.solid.footprintEnd() - 1) -
                                      node.solid.nearZ);
    }
    Rect bounds = part.mask.data().bounds.placed(placement);
    if (!node.alone) {
        objects_.findSilhouette(node.object, node.part, firstArt_);
        for (const PlacedMask& placed : firstArt_) {
            bounds = bounds.united(placed.bounds);
        }
    }
    return bounds;
}

/// A shadow lands in every sort mode. The other roles matter only to the graph.
NodeKind OverlapGraph::kindOf(Role role, const Solid& solid) const {
    if (role == Role::Shadow) {
        return NodeKind::Shadow;
    }
    if (role == Role::Scenery || mode_ != SortMode::Graph) {
        return NodeKind::Scenery;
    }
    return role == Role::Effect ? NodeKind::Effect
           : isLow(solid)       ? NodeKind::Lying
                                : NodeKind::Standing;
}

std::uint32_t OverlapGraph::allocate() {
    if (firstFree_ != none) {
        return std::exchange(firstFree_, nodes_[firstFree_].next);
    }
    nodes_.emplace_back();
    soleSprites_.emplace_back();
    return slotCount() - 1;
}

std::uint32_t OverlapGraph::nodeOf(Sprite sprite) const {
    const Sprite leader = objects_.leaderOf(sprite);
    std::uint32_t node = firstNodeOf_[leader.object.index];
    while (nodes_[node].part != leader.part) {
        assert(nodes_[node].next != none);
        node = nodes_[node].next;
    }
    return node;
}

void OverlapGraph::appendOverlapping(const Rect& area, IdList& found) const {
    const std::size_t first = found.size();
    grid_.collect(area, found);
    if (!grid_.exact()) {
        found.keepOnly(first,
                       [&](std::uint32_t node) { return nodes_[node].bounds.overlaps(area); });
    }
}

void OverlapGraph::appendNeighbours(std::uint32_t node, IdList& found) const {
    const std::size_t first = found.size();
    appendOverlapping(isInserted(nodes_[node].kind) ? Rect{} : nodes_[node].bounds, found);
    found.keepOnly(first, [&](std::uint32_t other) { return other != node; });
}

Vec3 OverlapGraph::referencePoint(std::uint32_t node) const {
    assert(inUse(node));
    const Placement placement = objects_.drawnPlacementOf(nodes_[node].object);
    const Part& part = objects_[nodes_[node].object].look->parts[nodes_[node].part];
    return placement.position + mirrored(part.reference, placement.flipX);
}

Rank OverlapGraph::pointRank(std::uint32_t node) const {
    assert(inUse(node));
    const Object& object = objects_[nodes_[node].object];
    const std::uint8_t part = nodes_[node].part;
    Vec3 point = object.position + object.look->parts[part].reference;
    if (nodes_[node].kind == NodeKind::Shadow) {
        // By its far edge, a shadow comes before those who stand on it.
        point.y = objects_.drawnPlacementOf(nodes_[node].object).position.y;
        point.z = -nodes_[node].bounds.top - point.y;
    }
    return {pointKey(point), object.listedPlace << 8U | part};
}

void OverlapGraph::validate() {
    std::size_t listed = 0;
    for (std::uint32_t node = firstFree_; node != none; node = nodes_[node].next) {
        checkInvariant(!inUse(node) && ++listed <= nodes_.size(),
                       "the free list of nodes has only free slots");
    }
    for (std::uint32_t index = 0; index < objects_.slotCount(); ++index) {
        const Object& object = objects_[index];
        const bool sorted = object.look && !object.sharesPlace();
        std::uint32_t node = firstNodeOf_[index];
        for (std::size_t i = 0; sorted && i < object.look->leaders.size(); ++i, ++listed) {
            checkInvariant(node != none && nodes_[node].object == index &&
                               nodes_[node].part == object.look->leaders[i],
                           "each leading part of an unheld object has a node");
            validateNode(nodes_[node]);
            node = nodes_[node].next;
        }
        checkInvariant(node == none, "only the leading parts of unheld objects have nodes");
    }
    checkInvariant(listed == nodes_.size(), "each node belongs to an object or is free");

    std::vector<Rect> bounds(nodes_.size());
    std::ranges::transform(nodes_, bounds.begin(), [](const Node& node) {
        return isInserted(node.kind) ? Rect{} : node.bounds;
    });
    grid_.validate(bounds);
}

void OverlapGraph::validateNode(const Node& node) {
    // A shadow is placed only when it is asked for.
    if (node.kind == NodeKind::Shadow) {
        return;
    }
    const Object& object = objects_[node.object];
    const Shape& shape = object.look->parts[node.part].shape;
    checkInvariant(node.solid.shape == &shape.data() && node.solid.flipX == object.flipX &&
                       node.solid.box() == shape.bounds({object.position, object.flipX}),
                   "the solid of a node is where its object is");
    objects_.findSilhouette(node.object, node.part, firstArt_);
    Rect art;
    for (const PlacedMask& placed : firstArt_) {
        art = art.united(placed.bounds);
    }
    checkInvariant(art.empty() ? node.bounds.empty() : node.bounds == art,
                   "the bounds of a node are those of its art");
}

} // namespace sortcore::detail
