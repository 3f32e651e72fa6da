#include "audit/detect/overlap_finder.hpp"

#include <sortcore/collision/spans.hpp>
#include <sortcore/compare.hpp>
#include <sortcore/graph_view.hpp>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <algorithm>
#include <tuple>

namespace upstage::audit {
namespace {

using sortcore::Reason;

SortNode nodeOf(const LocalScene& scene, int leader) {
    SortNode node{leader, {scene.sprites()[leader]}, {}, scene.sprites()[leader].box()};
    for (const int index : scene.ledBy(leader)) {
        const LocalSprite& sprite = scene.sprites()[index];
        node.bounds = node.bounds.united(sprite.source->mask.bounds().placed(sprite.placement));
        if (index != leader) {
            node.sprites.push_back(sprite);
        }
    }
    return node;
}

/// The order of two solids at one height of the actor. It holds up to and including `upTo`.
struct PairOrder {
    std::optional<bool> inFront;
    /// Whether the order is right on every pixel that they share.
    bool exact = true;
    int upTo = sortcore::openSky;
};

PairOrder pairOrderAt(const SortNode& member, Vec3 actor, const SortNode& scenery) {
    const sortcore::Box own{member.box.min + actor, member.box.max + actor};
    const sortcore::Box& other = scenery.box;
    if (const auto byBoxes = sortcore::compareBoxes(own, other)) {
        // Only an actor that is below the other box can rise out of this order.
        const bool below = byBoxes->reason == Reason::Above && !byBoxes->firstInFront;
        return {byBoxes->firstInFront, true,
                below ? other.min.y - member.box.max.y : sortcore::openSky};
    }
    const Placement& placement = member.leaderSprite().placement;
    const auto verdict = compareShapes(
        member.leaderSprite().source->shape, {placement.position + actor, placement.flipX},
        scenery.leaderSprite().source->shape, scenery.leaderSprite().placement);
    const bool sideBySide = own.max.x <= other.min.x || other.max.x <= own.min.x;
    const int belowTop = std::max(actor.y, other.max.y - member.box.min.y - 1);
    if (!verdict) {
        return {std::nullopt, sideBySide, sideBySide ? belowTop : actor.y};
    }
    const bool inFront = verdict->firstInFront;
    // As the actor rises past a solid, the compared slice of that solid only shrinks. So the order
    // holds until the solid is completely below the actor.
    if (sideBySide || (verdict->reason == Reason::Slices && own.min.y >= other.min.y)) {
        return {inFront, true, inFront ? sortcore::openSky : belowTop};
    }
    return {inFront, verdict->reason != Reason::Vote, actor.y};
}

} // namespace

OverlapFinder::OverlapFinder(LocalScene& scene, const sortcore::Rect& swept)
    : byGraph_(scene.copy().mode == sortcore::SortMode::Graph) {
    const std::vector<LocalSprite>& sprites = scene.sprites();
    for (int index = 0; index < std::ssize(sprites); ++index) {
        if (sprites[index].role == ObjectCopy::Role::Scenery && sprites[index].leader == index) {
            if (SortNode node = nodeOf(scene, index); node.bounds.overlaps(swept)) {
                scenery_.push_back(std::move(node));
            }
        }
    }
    if (byGraph_) {
        findPaths(scene);
    }
    for (const bool flipX : {false, true}) {
        scene.placeActor({{}, flipX});
        for (const sortcore::Sprite sorted : scene.sorter().order()) {
            if (const int index = scene.indexOf(sorted);
                sprites[index].role == ObjectCopy::Role::ActorGroup &&
                sprites[index].leader == index) {
                actorGroups_[flipX ? 1 : 0].push_back(nodeOf(scene, index));
            }
        }
    }
    for (const SortNode& member : actorGroups_.front()) {
        std::vector<std::optional<bool>>& pins = pinnedInFront_[member.leader];
        for (const SortNode& node : scenery_) {
            pins.push_back(scene.pinnedInFront(member.leader, node.leader));
        }
    }
}

/// Finds the transitive closure of the scenery's order, by a breadth-first search from each node.
/// Paths may lead through the whole local scene, but only along edges whose sprites share pixels.
void OverlapFinder::findPaths(LocalScene& scene) {
    const std::vector<LocalSprite>& sprites = scene.sprites();
    const sortcore::GraphView overlapGraph = scene.sorter().graph();
    const auto isScenery = [&](int sprite) {
        return sprites[sprite].role == ObjectCopy::Role::Scenery;
    };
    // Every search passes over the same edges, so they are filtered only once.
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    for (const auto vertex : boost::make_iterator_range(vertices(overlapGraph))) {
        const int behind = scene.indexOf(overlapGraph[vertex]);
        for (const auto link : boost::make_iterator_range(out_edges(vertex, overlapGraph))) {
            const int front = scene.indexOf(overlapGraph[link.front]);
            if (isScenery(behind) && isScenery(front) && overlapGraph.sharedPixels(link) > 0) {
                edges.emplace_back(behind, front);
            }
        }
    }
    const boost::compressed_sparse_row_graph<boost::directedS> graph(
        boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), sprites.size());
    std::vector<boost::default_color_type> colours;
    boost::queue<std::size_t> queue;
    for (const SortNode& from : scenery_) {
        colours.assign(sprites.size(), boost::white_color);
        boost::breadth_first_visit(graph, static_cast<std::size_t>(from.leader), queue,
                                   boost::default_bfs_visitor(), colours.data());
        for (const SortNode& to : scenery_) {
            paths_.push_back(colours[to.leader] != boost::white_color && to.leader != from.leader);
        }
    }
}

void OverlapFinder::narrowTo(const sortcore::Rect& screen) {
    nearby_.clear();
    for (int index = 0; index < std::ssize(scenery_); ++index) {
        if (scenery_[index].bounds.overlaps(screen)) {
            nearby_.push_back(index);
        }
    }
}

const std::vector<ActorOverlap>& OverlapFinder::overlapsAt(QPoint point, HeightRange range,
                                                           bool flipX) {
    overlaps_.clear();
    const std::vector<SortNode>& members = actorGroup(flipX);
    for (int index = 0; index < std::ssize(members); ++index) {
        const SortNode& member = members[index];
        const std::vector<std::optional<bool>>& pins = pinnedInFront_.find(member.leader)->second;
        const sortcore::Rect art = member.bounds.placed({point.x(), -point.y()}, false);
        for (const int other : nearby_) {
            const sortcore::Rect& bounds = scenery_[other].bounds;
            const int low = std::max(range.floor, art.top - bounds.bottom + 1);
            const int high = std::min(range.top, art.bottom - bounds.top - 1);
            if (art.left >= bounds.right || bounds.left >= art.right || low > high) {
                continue;
            }
            if (const std::optional<bool> pin = pins[other]) {
                overlaps_.push_back({index, other, low, high, *pin, !*pin, false, true});
            } else if (byGraph_ && member.leaderSprite().isCharacter &&
                       scenery_[other].leaderSprite().isCharacter) {
                // Only the sorter has the rule for two characters, so either order may result.
                overlaps_.push_back({index, other, low, high, true, true, false, false});
            } else {
                addOverlaps({index, other, low, high}, member, {point.x(), low, point.y()});
            }
        }
    }
    return overlaps_;
}

/// Adds `overlap`, split at the heights where the order may change.
void OverlapFinder::addOverlaps(ActorOverlap overlap, const SortNode& member, Vec3 actor) {
    const SortNode& other = scenery_[overlap.scenery];
    const auto depthOf = [](const LocalSprite& sprite) {
        return sprite.placement.position.z + sprite.source->reference.z;
    };
    const int depthGap = depthOf(other.leaderSprite()) - depthOf(member.leaderSprite()) - actor.z;
    const bool sideBySide = member.box.max.x + actor.x <= other.box.min.x ||
                            other.box.max.x <= member.box.min.x + actor.x;
    const std::size_t first = overlaps_.size();
    for (const int highest = overlap.high; actor.y <= highest; actor.y = overlap.high + 1) {
        const PairOrder order = pairOrderAt(member, actor, other);
        Q_ASSERT(order.upTo >= actor.y); // Otherwise the loop would not end.
        const bool byShapes = byGraph_ && order.inFront.has_value();
        overlap.low = actor.y;
        overlap.high = std::min(highest, order.upTo);
        overlap.inFront = byShapes ? *order.inFront : depthGap >= 0;
        overlap.behind = byShapes ? !*order.inFront : depthGap <= 0;
        const bool contradicted =
            order.inFront && (*order.inFront ? overlap.behind : overlap.inFront);
        overlap.mayBeWrong = !sideBySide && (!order.exact || contradicted);
        ActorOverlap* last = overlaps_.size() > first ? &overlaps_.back() : nullptr;
        if (last != nullptr && std::tie(last->inFront, last->behind, last->mayBeWrong) ==
                                   std::tie(overlap.inFront, overlap.behind, overlap.mayBeWrong)) {
            last->high = overlap.high;
        } else {
            overlaps_.push_back(overlap);
        }
    }
}

std::int64_t sharedPixels(const SortNode& member, Vec3 actor, const SortNode& scenery) {
    std::int64_t count = 0;
    for (const LocalSprite& own : member.sprites) {
        for (const LocalSprite& other : scenery.sprites) {
            count += sortcore::sharedPixels(own.source->mask,
                                            {own.placement.position + actor, own.placement.flipX},
                                            other.source->mask, other.placement);
        }
    }
    return count;
}

} // namespace upstage::audit
