#include "scene_state.hpp"

#include "checks.hpp"
#include "prefetch.hpp"

#include <sortcore/graph_view.hpp>

#include <algorithm>
#include <cassert>
#include <utility>

namespace sortcore::detail {
namespace {

/// A repair is faster than a full sort until about one object in this many has changed.
constexpr std::size_t repairDivisor = 5;

} // namespace

SceneState::SceneState(SceneOptions options)
    : mode_(options.mode), graph_(objects_, pins_, Kernels::choose(options.vectorInstructions)) {}

void SceneState::reserve(std::size_t count) {
    objects_.reserve(count);
    graph_.reserve(count);
}

void SceneState::update() {
    pins_.update(objects_);
    if (objects_.changed().empty()) {
        return;
    }
    const bool graphed = mode_ == SortMode::Graph;
    const bool whole = graphed && objects_.changed().size() * repairDivisor > objects_.size();
    graph_.update(!whole, touched_);

    soleSprites_.resize(graph_.slotCount());
    const auto noteSprite = [&](std::uint32_t node) {
        soleSprites_[node] =
            graph_.inUse(node) && graph_[node].alone ? graph_.leaderOf(node) : Sprite{};
    };
    std::ranges::for_each(touched_, noteSprite);
    for (std::uint32_t node = 0; whole && node < graph_.slotCount(); ++node) {
        noteSprite(node);
    }
    spritesStale_ = true;

    if (!graphed) {
        rankWithoutGraph();
    } else if (whole || !repair_.run(touched_)) {
        fullSort_.run();
        ++fullSorts_;
    }
    assert(upToDate());
}

Rank SceneState::rankOf(std::uint32_t node) const {
    if (mode_ == SortMode::Graph) {
        return ranking_.rankOf(node);
    }
    const Rank rank = graph_.pointRank(node);
    return {mode_ == SortMode::Point ? rank.key : 0, rank.tie};
}

void SceneState::rankWithoutGraph() {
    for (const std::uint32_t node : touched_) {
        if (graph_.inUse(node)) {
            list_.set(node, rankOf(node));
        } else if (list_.contains(node)) {
            list_.erase(node);
        }
    }
}

std::span<const Sprite> SceneState::order() {
    update();
    if (spritesStale_) {
        const auto nodes = list_.order();
        sprites_.resize(nodes.size());
        std::size_t sole = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            prefetch(&soleSprites_[ahead(nodes, i, 4)]);
            sprites_[i] = soleSprites_[nodes[i]];
            sole += sprites_[i].object.generation != 0 ? 1 : 0;
        }
        if (sole < nodes.size()) {
            expandShared(nodes);
        }
        spritesStale_ = false;
    }
    return sprites_;
}

void SceneState::expandShared(std::span<const std::uint32_t> nodes) {
    expanded_.clear();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (sprites_[i].object.generation != 0) {
            expanded_.push_back(sprites_[i]);
        } else {
            appendSprites(nodes[i], expanded_);
        }
    }
    sprites_.swap(expanded_);
}

std::span<const Sprite> SceneState::order(const Rect& viewport) {
    update();
    graph_.overlapping(viewport, nodesInView_);
    ranksInView_.clear();
    for (const std::uint32_t node : nodesInView_) {
        ranksInView_.push_back(list_.rankOf(node));
    }
    spritesInView_.clear();
    for (const auto record : radix_.sort(ranksInView_)) {
        appendSprites(nodesInView_[record.index], spritesInView_);
    }
    return spritesInView_;
}

void SceneState::appendSprites(std::uint32_t node, std::vector<Sprite>& sprites) const {
    if (soleSprites_[node].object.generation != 0) {
        sprites.push_back(soleSprites_[node]);
    } else {
        objects_.appendSprites(graph_[node].object, graph_[node].part, sprites);
    }
}

bool SceneState::drawnBefore(std::uint32_t first, std::uint32_t second) const {
    return list_.rankOf(first) < list_.rankOf(second);
}

Explanation SceneState::explain(Sprite first, Sprite second) {
    require(first != second, "a sprite cannot be compared with itself");
    update();
    const std::uint32_t a = graph_.nodeOf(first);
    const std::uint32_t b = graph_.nodeOf(second);
    if (a == b) {
        std::vector<Sprite> shared;
        appendSprites(a, shared);
        const bool inFront = std::ranges::find(shared, first) > std::ranges::find(shared, second);
        return {{inFront, Reason::Attachment}, inFront, true, 0};
    }
    const bool drawnInFront = drawnBefore(b, a);
    const Verdict verdict = mode_ == SortMode::Graph   ? graph_.verdict(a, b)
                            : mode_ == SortMode::Point ? graph_.pointVerdict(a, b)
                                                       : Verdict{drawnInFront, Reason::ListedOrder};
    return {verdict, drawnInFront, graph_[a].bounds.overlaps(graph_[b].bounds),
            graph_.sharedPixels(a, b)};
}

GraphView SceneState::graphView() {
    update();
    std::vector<std::uint32_t> nodes;
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        if (graph_.inUse(node)) {
            nodes.push_back(node);
        }
    }
    return {*this, std::move(nodes)};
}

GraphView SceneState::graphView(const Rect& viewport) {
    update();
    graph_.overlapping(viewport, nodesInView_);
    return {*this, {nodesInView_.begin(), nodesInView_.end()}};
}

std::span<const std::uint32_t> SceneState::neighbours(std::uint32_t node) {
    graph_.neighbours(node, neighbours_);
    return {neighbours_.begin(), neighbours_.end()};
}

std::vector<ComponentId> SceneState::costlyComponents() {
    update();
    return ranking_.costlyComponents();
}

CycleReport SceneState::report(ComponentId component) {
    update();
    require(ranking_.contains(component), "the component has changed or is gone");
    std::vector<std::uint32_t> members;
    ranking_.appendMembers(component.index, members);
    return {graph_, breaker_, std::move(members)};
}

std::vector<PinCycle> SceneState::pinCycles() {
    pins_.update(objects_);
    return pins_.cycles();
}

} // namespace sortcore::detail
