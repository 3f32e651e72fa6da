#include <sortcore/graph_view.hpp>

#include "checks.hpp"
#include "scene_state.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace sortcore {

GraphView::GraphView(detail::SceneState& scene, std::vector<std::uint32_t> nodes)
    : scene_(&scene), nodes_(std::move(nodes)), rows_(nodes_.size()) {
    const auto leaderOf = [&](std::uint32_t node) { return scene.graph().leaderOf(node); };
    std::ranges::sort(nodes_, {}, leaderOf);
    sprites_.resize(nodes_.size());
    std::ranges::transform(nodes_, sprites_.begin(), leaderOf);
}

Edge GraphView::operator[](Link link) const {
    const std::uint32_t behind = nodes_[link.behind];
    const std::uint32_t front = nodes_[link.front];
    const Reason reason = scene_->graph().verdict(front, behind).reason;
    const std::uint32_t component = scene_->ranking()[front].component;
    const bool inComponent =
        component != detail::none && component == scene_->ranking()[behind].component;
    return {sprites_[link.behind],
            sprites_[link.front],
            reason,
            inComponent,
            scene_->drawnBefore(front, behind),
            inComponent ? scene_->graph().cost(behind, front, reason) : 0};
}

GraphView::Vertex GraphView::vertexOf(Sprite sprite) const {
    const std::optional<Vertex> vertex = findVertex(scene_->graph().nodeOf(sprite));
    detail::require(vertex.has_value(), "the sprite is not in this view of the graph");
    return *vertex;
}

std::int64_t GraphView::sharedPixels(Link link) const {
    const auto [first, end] = out_edges(link.behind, *this);
    const auto at = std::lower_bound(first, end, link);
    assert(at != end && *at == link);
    Row& row = rows_[link.behind];
    row.sharedPixels.resize(row.outDegree);
    std::optional<std::int64_t>& count = row.sharedPixels[at - first];
    if (!count) {
        count = scene_->graph().sharedPixels(nodes_[link.behind], nodes_[link.front]);
    }
    return *count;
}

std::int64_t GraphView::cost(Link link) const {
    const std::uint32_t behind = nodes_[link.behind];
    const std::uint32_t front = nodes_[link.front];
    return scene_->graph().cost(behind, front, scene_->graph().verdict(front, behind).reason);
}

std::optional<GraphView::Vertex> GraphView::findVertex(std::uint32_t node) const {
    const Sprite leader = scene_->graph().leaderOf(node);
    const auto at = std::ranges::lower_bound(sprites_, leader);
    return at != sprites_.end() && *at == leader
               ? std::optional(static_cast<Vertex>(at - sprites_.begin()))
               : std::nullopt;
}

GraphView::Row& GraphView::rowOf(Vertex vertex) const {
    assert(vertex < rows_.size());
    assert(scene_->upToDate());
    Row& row = rows_[vertex];
    if (row.known || scene_->mode() != SortMode::Graph) {
        return row;
    }
    const std::span<const std::uint32_t> neighbours = scene_->neighbours(nodes_[vertex]);
    row.links.reserve(neighbours.size());
    for (const std::uint32_t node : neighbours) {
        if (const std::optional<Vertex> other = findVertex(node)) {
            const bool leaves = scene_->graph().inFront(node, nodes_[vertex]);
            row.links.push_back(leaves ? Link{vertex, *other} : Link{*other, vertex});
            row.outDegree += leaves ? 1 : 0;
        }
    }
    std::ranges::sort(row.links, {},
                      [&](Link link) { return std::pair(link.behind != vertex, link); });
    row.known = true;
    return row;
}

} // namespace sortcore
