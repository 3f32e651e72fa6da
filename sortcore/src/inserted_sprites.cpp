#include "inserted_sprites.hpp"

#include <sortcore/collision/ground.hpp>

#include <algorithm>
#include <utility>

namespace sortcore::detail {
namespace {

/// One query stops reordering other sprites after visiting this many, to bound a frame's cost.
constexpr std::size_t maxRepairVisits = 64;
constexpr std::uint64_t onePlace = std::uint64_t{1} << 32U;

/// Returns the gap just before the node that has this rank.
Rank gapBefore(Rank rank) {
    return rank.tie > 0 ? Rank{rank.key, rank.tie - onePlace} : Rank{rank.key - 1, lastRank.tie};
}

} // namespace

void InsertedSprites::update() {
    for (const std::uint32_t node : graph_.touchedInserts()) {
        const auto keepIn = [&](PointSorter& sorter, NodeKind kind) {
            if (graph_[node].kind == kind) {
                const Object& object = objects_[graph_[node].object];
                sorter.set(node, kind == NodeKind::Effect ? graph_.referencePoint(node) : Vec3{},
                           object.listedPlace << 8U | graph_[node].part);
            } else if (sorter.find(node)) {
                sorter.remove(node);
            }
        };
        keepIn(effects_, NodeKind::Effect);
        keepIn(shadows_, NodeKind::Shadow);
    }
    liftShadows();
}

void InsertedSprites::land(std::uint32_t node) {
    if (graph_[node].kind != NodeKind::Shadow) {
        return;
    }
    landedAt_.resize(graph_.slotCount());
    if (std::exchange(landedAt_[node], version_) != version_) {
        const std::uint32_t object = graph_[node].object;
        const Vec3 from = objects_.placementOf(object).position;
        objects_.setDrop(object, from.y - groundUnder(from));
        graph_.followLanding(node);
    }
}

std::int32_t InsertedSprites::groundUnder(Vec3 point) {
    std::int32_t ground = bareGroundBelow(point);
    if (ground == point.y) {
        return ground;
    }
    graph_.overlapping({point.x, -(point.y + point.z) - 1, point.x + 1, -(ground + point.z) + 1},
                       found_);
    for (const std::uint32_t node : found_) {
        const Object& object = objects_[graph_[node].object];
        if (object.look->role != Role::Scenery) {
            continue;
        }
        const Part& part = object.look->parts[graph_[node].part];
        if (const auto top = groundHeightAt(part, {object.position, object.flipX}, point);
            top && *top <= point.y) {
            ground = std::max(ground, *top);
        }
    }
    return ground;
}

std::span<const std::uint32_t> InsertedSprites::collect(const Rect& area, bool alsoWithoutArt) {
    collected_.clear();
    for (const std::uint32_t node : shadows_.order()) {
        const Object& object = objects_[graph_[node].object];
        const Placement from = objects_.placementOf(graph_[node].object);
        Rect fall = object.look->bounds.placed(from);
        fall.bottom += from.position.y - bareGroundBelow(from.position);
        if (fall.overlaps(area) || fall.empty() || object.firstHeld != none) {
            land(node);
            collected_.push_back(node);
        }
    }
    const std::span<const std::uint32_t> effects = effects_.order();
    collected_.insert(collected_.end(), effects.begin(), effects.end());
    if (!alsoWithoutArt) {
        std::erase_if(collected_, [&](auto node) { return !graph_[node].bounds.overlaps(area); });
    }
    return collected_;
}

template <typename Visit>
void InsertedSprites::forEachNeighbour(std::uint32_t node, Visit visit) {
    graph_.overlapping(graph_[node].bounds, found_);
    if (graph_.mayBePinned(node)) {
        for (const std::uint32_t other : found_) {
            visit(other, graph_.verdict(other, node).firstInFront);
        }
    } else if (graph_[node].kind == NodeKind::Effect) {
        const Vec3 point = graph_.referencePoint(node);
        for (const std::uint32_t other : found_) {
            visit(other, !isPointInFront(point, graph_[other].solid, graph_[other].kind));
        }
    } else {
        const Vec3 point = objects_.drawnPlacementOf(graph_[node].object).position;
        for (const std::uint32_t other : found_) {
            visit(other, !isShadowInFront(point, graph_[other].solid, graph_[other].kind));
        }
    }
}

InsertedSprites::Limits InsertedSprites::limitsOf(std::uint32_t node) {
    Limits limits;
    forEachNeighbour(node, [&](std::uint32_t other, bool inFront) {
        const Rank rank = ranking_.rankOf(other);
        if (inFront && rank < limits.end) {
            limits.end = rank;
            limits.front = other;
        } else if (!inFront && limits.first < rank) {
            limits.first = rank;
            limits.behind = other;
        }
    });
    return limits;
}

bool InsertedSprites::rank(OrderRepair* repair) {
    requests_.clear();
    std::size_t visits = 0;
    for (const std::uint32_t node : collected_) {
        const Limits limits = limitsOf(node);
        GapRequest request{graph_[node].bounds, limits.first,
                           limits.front == none ? lastRank : gapBefore(limits.end)};
        if (request.last < request.first) {
            // Neighbours without an edge between them may be in the wrong order only by chance.
            if (repair != nullptr && visits < maxRepairVisits &&
                repair->mayReorder(limits.behind, limits.front)) {
                neighbours_.clear();
                forEachNeighbour(node, [&](std::uint32_t other, bool inFront) {
                    neighbours_.push_back({other, inFront});
                });
                if (!repair->makeRoom(node, neighbours_)) {
                    return false;
                }
                visits += 1 + repair->visited();
            }
            // Where no gap is right, an effect shows and a shadow hides.
            request.first = request.last =
                graph_[node].kind == NodeKind::Effect ? request.first : request.last;
        }
        requests_.push_back(request);
    }
    if (visits > 0) {
        return rank(nullptr);
    }
    gaps_.choose(requests_);
    return true;
}

Rank InsertedSprites::rankAt(std::size_t index) const {
    const Rank gap = requests_[index].chosen;
    return {gap.key, gap.tie + index + 1};
}

} // namespace sortcore::detail
