#include "components.hpp"

#include <boost/graph/strong_components.hpp>
#include <boost/iterator/counting_iterator.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace sortcore::detail {
namespace boost_view {

/// Presents a Digraph as an IncidenceGraph and VertexListGraph, without a copy. An edge is its
/// index among the targets.
///
/// Boost allocates a stack for each root of its search. The view therefore adds one last vertex
/// with an edge to every other, and the search starts there.
struct Graph {
    struct Category : boost::incidence_graph_tag, boost::vertex_list_graph_tag {};

    // NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.
    using vertex_descriptor = std::uint32_t;
    using edge_descriptor = std::uint32_t;
    using vertex_iterator = const std::uint32_t*;
    using out_edge_iterator = boost::counting_iterator<std::uint32_t>;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = Category;
    using vertices_size_type = std::uint32_t;
    using degree_size_type = std::uint32_t;

    static std::uint32_t null_vertex() { return none; }

    const Digraph& rows;
    /// The added vertex comes first, and then the others.
    std::vector<std::uint32_t> searchOrder;

    std::uint32_t edgeCount() const { return rows.starts.back(); }
};

inline std::uint32_t num_vertices(const Graph& graph) {
    return graph.rows.size() + 1;
}

inline auto vertices(const Graph& graph) {
    return std::pair(graph.searchOrder.data(), graph.searchOrder.data() + num_vertices(graph));
}

inline auto out_edges(std::uint32_t vertex, const Graph& graph) {
    const std::uint32_t end =
        vertex == graph.rows.size() ? graph.edgeCount() + vertex : graph.rows.starts[vertex + 1];
    return std::pair(Graph::out_edge_iterator(graph.rows.starts[vertex]),
                     Graph::out_edge_iterator(end));
}

inline std::uint32_t out_degree(std::uint32_t vertex, const Graph& graph) {
    const auto [begin, end] = out_edges(vertex, graph);
    return *end - *begin;
}

inline std::uint32_t source(std::uint32_t edge, const Graph& graph) {
    const std::vector<std::uint32_t>& starts = graph.rows.starts;
    return static_cast<std::uint32_t>(std::ranges::upper_bound(starts, edge) - starts.begin() - 1);
}

inline std::uint32_t target(std::uint32_t edge, const Graph& graph) {
    return edge < graph.edgeCount() ? graph.rows.targets[edge] : edge - graph.edgeCount();
}
// NOLINTEND(readability-identifier-naming)

} // namespace boost_view

void Components::findWithBoost(const Digraph& graph) {
    const std::uint32_t size = graph.size();
    boost_view::Graph view{graph, std::vector<std::uint32_t>(size + 1, size)};
    std::iota(view.searchOrder.begin() + 1, view.searchOrder.end(), 0U);

    componentOf_.resize(size + 1);
    placeOf_.resize(size + 1);
    std::vector<std::uint32_t> roots(size + 1);
    std::vector<boost::default_color_type> colours(size + 1);
    const auto mapOf = [](auto& values) {
        return boost::make_iterator_property_map(
            values.data(), boost::typed_identity_property_map<std::uint32_t>());
    };
    const std::uint32_t found = boost::strong_components(
        view, mapOf(componentOf_),
        boost::root_map(mapOf(roots))
            .discover_time_map(mapOf(placeOf_))
            .color_map(mapOf(colours))
            .vertex_index_map(boost::typed_identity_property_map<std::uint32_t>()));
    componentOf_.pop_back();

    // The added vertex's own component is the last, and is left out.
    groupIndices(members_, found - 1, componentOf_, std::identity());
}

} // namespace sortcore::detail
