#include "overlap_graph.hpp"

#include "checks.hpp"

#include "prefetch.hpp"

#include <cassert>
#include <utility>

namespace sortcore::detail {

void OverlapGraph::reserve(std::size_t nodes) {
    nodes_.reserve(nodes);
    firstNodeOf_.reserve(nodes);
}

void OverlapGraph::update(bool keepGrid, std::vector<std::uint32_t>& touched) {
    touched.clear();
    firstNodeOf_.resize(objects_.slotCount(), none);
    if (!keepGrid) {
        objects_.sortChanges();
    }
    const std::vector<std::uint32_t>& changed = objects_.changed();
    for (std::size_t i = 0; i < changed.size(); ++i) {
        prefetch(&objects_[ahead(changed, i, 2)]);
        prefetch(&firstNodeOf_[ahead(changed, i, 2)]);
        if (const std::uint32_t node = firstNodeOf_[ahead(changed, i)]; node != none) {
            prefetch(&nodes_[node]);
        }
        updateObject(changed[i], keepGrid, touched);
    }
    objects_.forgetChanges();
}

void OverlapGraph::updateObject(std::uint32_t object, bool keepGrid,
                                std::vector<std::uint32_t>& touched) {
    const auto setBounds = [&](std::uint32_t node, const Rect& bounds) {
        if (keepGrid) {
            grid_.move(node, nodes_[node].bounds, bounds);
            touched.push_back(node);
        }
        nodes_[node].bounds = bounds;
    };
    const Object& source = objects_[object];
    std::uint32_t spare = std::exchange(firstNodeOf_[object], none);
    std::uint32_t previous = none;
    const bool sorted = source.look && source.holder == none;
    for (std::size_t i = 0; sorted && i < source.look->leaders.size(); ++i) {
        const std::uint32_t index =
            spare == none ? allocate() : std::exchange(spare, nodes_[spare].next);
        (previous == none ? firstNodeOf_[object] : nodes_[previous].next) = index;
        previous = index;

        const LookData& look = *source.look;
        Node& node = nodes_[index];
        node.object = object;
        node.next = none;
        node.part = look.leaders[i];
        node.alone = source.firstHeld == none && look.leaders.size() == look.parts.size();
        const Part& part = look.parts[node.part];
        node.solid = Solid::place(part.shape.data(), {source.position, source.flipX});
        Rect bounds = part.mask.data().bounds.placed(project(source.position), source.flipX);
        if (!node.alone) {
            objects_.findSilhouette(object, node.part, firstArt_);
            for (const PlacedMask& placed : firstArt_) {
                bounds = bounds.united(placed.bounds);
            }
        }
        setBounds(index, bounds);
    }
    while (spare != none) {
        const std::uint32_t index = std::exchange(spare, nodes_[spare].next);
        setBounds(index, {});
        nodes_[index].object = none;
        nodes_[index].next = std::exchange(firstFree_, index);
    }
}

std::uint32_t OverlapGraph::allocate() {
    if (firstFree_ != none) {
        return std::exchange(firstFree_, nodes_[firstFree_].next);
    }
    nodes_.emplace_back();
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

void OverlapGraph::overlapping(const Rect& area, IdList& found, std::uint32_t except) const {
    found.clear();
    grid_.collect(area, found);
    if (!grid_.exact()) {
        found.keepOnly(0, [&](std::uint32_t node) { return nodes_[node].bounds.overlaps(area); });
    }
    found.keepOnly(0, [&](std::uint32_t node) { return node != except; });
}

Rank OverlapGraph::pointRank(std::uint32_t node) const {
    assert(inUse(node));
    const Object& object = objects_[nodes_[node].object];
    const std::uint8_t part = nodes_[node].part;
    return {pointKey(object.position + object.look->parts[part].reference),
            object.listedPlace << 8U | part};
}

Verdict OverlapGraph::verdict(std::uint32_t first, std::uint32_t second) {
    assert(first != second && inUse(first) && inUse(second));
    if (mayBePinned(first)) {
        if (const auto pinned = pins_.verdict(nodes_[first].object, nodes_[second].object)) {
            return *pinned;
        }
    }
    const auto shapes = compareSolids(nodes_[first].solid, nodes_[second].solid, kernels_);
    return shapes ? *shapes : pointVerdict(first, second);
}

Verdict OverlapGraph::pointVerdict(std::uint32_t first, std::uint32_t second) const {
    const Rank a = pointRank(first);
    const Rank b = pointRank(second);
    return {a == b ? second < first : b < a,
            a.key == b.key ? Reason::ListedOrder : Reason::PointOrder};
}

std::int64_t OverlapGraph::sharedPixels(std::uint32_t first, std::uint32_t second) {
    objects_.findSilhouette(nodes_[first].object, nodes_[first].part, firstArt_);
    objects_.findSilhouette(nodes_[second].object, nodes_[second].part, secondArt_);
    return countShared(firstArt_, secondArt_,
                       nodes_[first].bounds.intersected(nodes_[second].bounds));
}

std::int64_t OverlapGraph::cost(std::uint32_t behind, std::uint32_t front, Reason reason) {
    const std::int64_t shared = sharedPixels(behind, front);
    // The one behind can be nearer on some pixels only if there was a vote, won or tied.
    const bool disputed =
        reason == Reason::Vote || reason == Reason::PointOrder || reason == Reason::ListedOrder;
    if (shared == 0 || !disputed) {
        return shared;
    }
    const std::int64_t wrongAlready = countSharedNearer(
        firstArt_, secondArt_, nodes_[behind].bounds.intersected(nodes_[front].bounds),
        nodes_[behind].solid, nodes_[front].solid, kernels_);
    return std::max<std::int64_t>(shared - 2 * wrongAlready, 1);
}

void OverlapGraph::validate() {
    std::size_t listed = 0;
    for (std::uint32_t node = firstFree_; node != none; node = nodes_[node].next) {
        checkInvariant(!inUse(node) && ++listed <= nodes_.size(),
                       "the free list of nodes has only free slots");
    }
    for (std::uint32_t index = 0; index < objects_.slotCount(); ++index) {
        const Object& object = objects_[index];
        const bool sorted = object.look && object.holder == none;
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
    std::ranges::transform(nodes_, bounds.begin(), &Node::bounds);
    grid_.validate(bounds);
}

void OverlapGraph::validateNode(const Node& node) {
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
