#include "side_memory.hpp"

#include "checks.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace sortcore::detail {

void SideMemory::setEnabled(bool enabled) {
    if (std::exchange(enabled_, enabled) == enabled) {
        return;
    }
    for (std::uint32_t object = 0; object < objects_.slotCount(); ++object) {
        if (objects_[object].look && objects_[object].look->role == Role::Character) {
            objects_.markChanged(object);
        }
    }
    graph_.sides().clear();
    past_.clear();
}

void SideMemory::forget(std::uint32_t object) {
    if (isActive()) {
        forgotten_.push_back(object);
        objects_.markChanged(object);
    }
}

void SideMemory::update(std::span<const std::uint32_t> touched) {
    if (!isActive()) {
        graph_.sides().clear();
        past_.clear();
        forgotten_.clear();
        return;
    }
    if (past_.empty()) {
        start();
    }
    past_.resize(graph_.slotCount());
    std::ranges::sort(forgotten_);
    bool sceneryChanged = false;
    for (const std::uint32_t node : touched) {
        sceneryChanged |= !isCharacter(graph_[node].kind) || !isCharacter(past_[node].kind);
        // A node that was freed and used again is listed twice.
        if (!std::exchange(past_[node].touched, true)) {
            follow(node);
        }
    }
    forgotten_.clear();

    next_.clear();
    for (const NodeSide& side : graph_.sides()) {
        if (!sceneryChanged && !past_[side.character].touched) {
            next_.push_back(side);
        }
    }
    for (const std::uint32_t character :
         sceneryChanged ? std::span<const std::uint32_t>(characters_) : touched) {
        findSides(character);
    }
    std::ranges::sort(next_, {}, &NodeSide::key);
    graph_.sides().clear();
    std::ranges::unique_copy(next_, std::back_inserter(graph_.sides()), {}, &NodeSide::key);
    for (const std::uint32_t node : touched) {
        record(node);
    }
}

void SideMemory::start() {
    past_.resize(graph_.slotCount());
    characters_.clear();
    scenery_.reset(graph_.slotCount());
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        follow(node);
        record(node);
    }
}

/// Updates the list and the grid for a node, and notes whether it has a past.
void SideMemory::follow(std::uint32_t node) {
    Past& past = past_[node];
    const Node& now = graph_[node];
    // A move that leaves the old place of the art altogether is a teleport too.
    past.teleported = !graph_.isOrdered(node) || past.sprite != graph_.leaderOf(node) ||
                      !past.bounds.overlaps(now.bounds) ||
                      std::ranges::binary_search(forgotten_, now.object);
    scenery_.move(node, past.kind == NodeKind::Scenery ? past.bounds : Rect{},
                  now.kind == NodeKind::Scenery ? now.bounds : Rect{});
    if (isCharacter(now.kind) && !isCharacter(past.kind)) {
        characters_.push_back(node);
    } else if (isCharacter(past.kind) && !isCharacter(now.kind)) {
        *std::ranges::find(characters_, node) = characters_.back();
        characters_.pop_back();
    }
}

void SideMemory::record(std::uint32_t node) {
    const Node& now = graph_[node];
    past_[node] = graph_.isOrdered(node) ? Past{graph_.leaderOf(node), now.bounds, now.solid,
                                                objects_[now.object].look, now.kind}
                                         : Past{};
}

void SideMemory::findSides(std::uint32_t character) {
    const Node& own = graph_[character];
    neighbours_.clear();
    scenery_.collect(own.bounds, neighbours_);
    for (const std::uint32_t scenery : neighbours_) {
        if (graph_[scenery].bounds.overlaps(own.bounds) &&
            solidsOverlap(own.solid, graph_[scenery].solid)) {
            next_.push_back({character, scenery, cameFromFront(character, scenery)});
        }
    }
}

bool SideMemory::cameFromFront(std::uint32_t character, std::uint32_t scenery) const {
    const bool hasPast = !past_[character].teleported && !past_[scenery].teleported;
    if (const std::optional<bool> known = graph_.sideOf(character, scenery); known && hasPast) {
        return *known;
    }
    const auto solidOf = [&](std::uint32_t node) -> const Solid& {
        return hasPast ? past_[node].solid : graph_[node].solid;
    };
    const auto shapes = compareSolids(solidOf(character), solidOf(scenery), graph_.kernels());
    return (shapes ? *shapes : graph_.pointVerdict(character, scenery)).firstInFront;
}

std::span<const Side> SideMemory::save() {
    saved_.clear();
    for (const NodeSide& side : graph_.sides()) {
        saved_.push_back(
            {graph_.leaderOf(side.character), graph_.leaderOf(side.scenery), side.inFront});
    }
    std::ranges::sort(saved_);
    return saved_;
}

void SideMemory::restore(std::span<const Side> sides) {
    next_.clear();
    for (const Side& side : sides) {
        const NodeSide nodes{graph_.nodeOf(side.character), graph_.nodeOf(side.scenery),
                             side.inFront};
        if (isActive() && isCharacter(graph_[nodes.character].kind)) {
            next_.push_back(nodes);
        }
    }
    std::ranges::sort(next_, {},
                      [](const NodeSide& side) { return std::pair(side.key(), side.inFront); });
    markCharactersChanged();
    graph_.sides() = next_;
    markCharactersChanged();
}

void SideMemory::markCharactersChanged() {
    for (const NodeSide& side : graph_.sides()) {
        objects_.markChanged(graph_[side.character].object);
    }
}

void SideMemory::validate() const {
    std::vector<std::uint64_t> expected;
    IdList neighbours;
    for (std::uint32_t node = 0; isActive() && node < graph_.slotCount(); ++node) {
        if (!graph_.inUse(node) || !isCharacter(graph_[node].kind)) {
            continue;
        }
        graph_.neighbours(node, neighbours);
        for (const std::uint32_t other : neighbours) {
            if (graph_[other].kind == NodeKind::Scenery &&
                solidsOverlap(graph_[node].solid, graph_[other].solid)) {
                expected.push_back(NodeSide{node, other}.key());
            }
        }
    }
    std::ranges::sort(expected);
    checkInvariant(std::ranges::equal(graph_.sides(), expected, {}, &NodeSide::key),
                   "a side is remembered exactly where a character is inside scenery");
}

} // namespace sortcore::detail
