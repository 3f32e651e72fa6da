#include "scene_state.hpp"

#include "checks.hpp"

#include <sortcore/graph_view.hpp>

#include <algorithm>
#include <utility>

// This file explains the order of a scene. scene_state.cpp finds it.
namespace sortcore::detail {

CutReport SceneState::cutReport(std::uint32_t first, std::uint32_t second) {
    return CutReport::of(graph_, ranking_, cutter_, first, second);
}

Explanation SceneState::explain(Sprite first, Sprite second) {
    require(first != second, "a sprite cannot be compared with itself");
    update();
    const std::uint32_t a = graph_.nodeOf(first);
    const std::uint32_t b = graph_.nodeOf(second);
    if (a == b) {
        std::vector<Sprite> shared;
        graph_.appendSprites(a, shared);
        const bool inFront = std::ranges::find(shared, first) > std::ranges::find(shared, second);
        return {{inFront, Reason::Attachment}, inFront, true, 0};
    }
    inserted_.land(a);
    inserted_.land(b);
    bool drawnInFront = false;
    if (graph_.isOrdered(a) && graph_.isOrdered(b)) {
        drawnInFront = drawnBefore(b, a);
    } else {
        const bool bothHaveArt = !graph_[a].bounds.empty() && !graph_[b].bounds.empty();
        nodesInView_.clear();
        for (const std::uint32_t node : {a, b}) {
            *nodesInView_.room(1) = node;
            nodesInView_.keep(graph_.isOrdered(node) ? 1 : 0);
        }
        rankWithInserted(bothHaveArt ? graph_[a].bounds.united(graph_[b].bounds) : everywhere,
                         !bothHaveArt);
        const auto rankInView = [&](std::uint32_t node) {
            return ranksInView_[std::ranges::find(nodesInView_, node) - nodesInView_.begin()];
        };
        drawnInFront = rankInView(b) < rankInView(a);
    }
    const Verdict verdict = mode_ == SortMode::Graph   ? graph_.verdict(a, b)
                            : mode_ == SortMode::Point ? graph_.pointVerdict(a, b)
                                                       : Verdict{drawnInFront, Reason::ListedOrder};
    const CutReport cut =
        cutting_ && graph_.isOrdered(a) && graph_.isOrdered(b) ? cutReport(a, b) : CutReport();
    return {verdict,
            drawnInFront,
            graph_[a].bounds.overlaps(graph_[b].bounds),
            graph_.sharedPixels(a, b),
            cut.reversedPixels,
            cut.firstIsCut,
            cut.secondIsCut};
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
    std::vector<std::uint32_t> nodes(nodesInView_.begin(), nodesInView_.end());
    const auto inserted = inserted_.collect(viewport, false);
    nodes.insert(nodes.end(), inserted.begin(), inserted.end());
    return {*this, std::move(nodes)};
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
    CycleReport found(graph_, breaker_, std::move(members));
    if (cutting_) {
        CutRules rules(graph_, ranking_);
        found.recount([&](std::uint32_t behind, std::uint32_t front, std::int64_t pixels) {
            return rules.of(behind, front).kind == CutRule::Kind::AsDrawn
                       ? pixels
                       : cutReport(behind, front).wrongPixels;
        });
    }
    return found;
}

std::vector<PinCycle> SceneState::pinCycles() {
    pins_.update(objects_);
    return pins_.cycles();
}

} // namespace sortcore::detail
