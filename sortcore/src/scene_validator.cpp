#include "scene_validator.hpp"

#include "checks.hpp"

#include <sortcore/graph_view.hpp>

#include <boost/graph/strong_components.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <algorithm>
#include <vector>

namespace sortcore::detail {
namespace {

void validateEdge(SceneState& scene, const GraphView& view, GraphView::Link link) {
    const Edge edge = view[link];
    const std::uint32_t behind = scene.graph().nodeOf(edge.behind);
    const std::uint32_t front = scene.graph().nodeOf(edge.front);
    const auto [first, end] = in_edges(link.front, view);
    checkInvariant(std::binary_search(first, end, link), "both ends of an edge agree about it");
    checkInvariant(scene.graph().verdict(front, behind).firstInFront &&
                       !scene.graph().verdict(behind, front).firstInFront,
                   "an edge points the way that the pair rule says");
    if (edge.inComponent) {
        const bool pinned = edge.reason == Reason::Pin || edge.reason == Reason::PinChain;
        checkInvariant(!pinned || !edge.dropped || edge.pixels == 0,
                       "a pin is never dropped where art overlaps");
    } else {
        checkInvariant(scene.ranking()[behind].label < scene.ranking()[front].label,
                       "labels rise along every edge between components");
    }
}

void validateEdges(SceneState& scene, const GraphView& view) {
    std::size_t outEdges = 0;
    std::size_t inEdges = 0;
    for (const GraphView::Vertex vertex : boost::make_iterator_range(vertices(view))) {
        outEdges += out_degree(vertex, view);
        inEdges += in_degree(vertex, view);
        for (const GraphView::Link link : boost::make_iterator_range(out_edges(vertex, view))) {
            validateEdge(scene, view, link);
        }
    }
    checkInvariant(outEdges == inEdges, "both ends of an edge agree about it");
}

/// This is also the check that the hand-written searches of a frame agree with Boost.
void validateComponents(SceneState& scene, const GraphView& view) {
    std::vector<std::uint32_t> componentOf(num_vertices(view));
    std::vector<std::vector<std::uint32_t>> expected(
        boost::strong_components(view, componentOf.data()));
    for (const GraphView::Vertex vertex : boost::make_iterator_range(vertices(view))) {
        expected[componentOf[vertex]].push_back(scene.graph().nodeOf(view[vertex]));
    }
    for (std::vector<std::uint32_t>& nodes : expected) {
        if (!scene.graph().isOrdered(nodes.front())) {
            continue;
        }
        const std::uint32_t component = scene.ranking()[nodes.front()].component;
        std::vector<std::uint32_t> members;
        if (component != none) {
            scene.ranking().appendMembers(component, members);
        }
        std::ranges::sort(members);
        std::ranges::sort(nodes);
        checkInvariant(nodes.size() == 1 ? members.empty() : members == nodes,
                       "the cyclic components are those that Boost finds");
    }
}

} // namespace

void validateScene(SceneState& scene) {
    scene.objects().validate();
    if (!scene.upToDate()) {
        return;
    }
    scene.pins().validate(scene.objects());
    scene.graph().validate();

    if (scene.mode() == SortMode::Graph) {
        scene.ranking().validate();
        scene.sideMemory().validate();
        const GraphView view = scene.graphView();
        validateEdges(scene, view);
        validateComponents(scene, view);
        if (WrongPairs* pairs = scene.wrongPairs()) {
            pairs->validate();
        }
    }
    scene.list().validate();
}

} // namespace sortcore::detail
