#pragma once

#include <sortcore/scene.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/property_map/property_map.hpp>

#include <compare>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

/// This file offers a scene's overlap graph to the algorithms of Boost.Graph:
///
///     const sortcore::GraphView graph = scene.graph();
///     std::vector<int> componentOf(num_vertices(graph));
///     boost::strong_components(graph, componentOf.data());
namespace sortcore {

/// The overlap graph as a BidirectionalGraph and VertexListGraph. It has the properties
/// `vertex_index` and `edge_weight`, which is the cost of dropping the edge.
///
/// A vertex is a part that sorts by its own shape. Vertices are numbered from 0, in the order of
/// their sprites. An edge runs from behind to front, and the edges of a vertex are sorted.
///
/// A scene stores no edges, so there are none to copy. The view asks the scene for the edges of a
/// vertex when they are first needed, and remembers them. It is valid until the scene next changes.
class GraphView {
public:
    using Vertex = std::uint32_t;

    /// The descriptor of an edge.
    struct Link {
        Vertex behind = 0;
        Vertex front = 0;

        friend auto operator<=>(const Link&, const Link&) = default;
    };

    /// Returns the leading sprite of a vertex.
    Sprite operator[](Vertex vertex) const { return sprites_[vertex]; }
    Edge operator[](Link link) const;

    /// Returns the vertex whose place in the draw order the sprite shares. Throws
    /// std::invalid_argument if the sprite is not in the view.
    Vertex vertexOf(Sprite sprite) const;
    /// Counts the pixels that the art at both ends covers. The view remembers the count.
    std::int64_t sharedPixels(Link link) const;
    /// Returns the cost of dropping the edge, in pixels.
    std::int64_t cost(Link link) const;

    /// The property map of `edge_weight`.
    struct CostMap;

    // NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.
    struct traversal_category : boost::bidirectional_graph_tag, boost::vertex_list_graph_tag {};
    using vertex_descriptor = Vertex;
    using edge_descriptor = Link;
    using vertex_iterator = boost::counting_iterator<Vertex>;
    using out_edge_iterator = std::vector<Link>::const_iterator;
    using in_edge_iterator = std::vector<Link>::const_iterator;
    using directed_category = boost::bidirectional_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using vertices_size_type = std::size_t;
    using degree_size_type = std::size_t;

    static Vertex null_vertex() { return ~Vertex{0}; }

    friend std::size_t num_vertices(const GraphView& graph) { return graph.sprites_.size(); }
    friend auto vertices(const GraphView& graph) {
        return std::pair(vertex_iterator(0),
                         vertex_iterator(static_cast<Vertex>(graph.sprites_.size())));
    }
    friend Vertex source(Link link, const GraphView& /*graph*/) { return link.behind; }
    friend Vertex target(Link link, const GraphView& /*graph*/) { return link.front; }
    friend auto out_edges(Vertex vertex, const GraphView& graph) {
        const Row& row = graph.rowOf(vertex);
        return std::pair(row.links.cbegin(), row.links.cbegin() + row.outDegree);
    }
    friend auto in_edges(Vertex vertex, const GraphView& graph) {
        const Row& row = graph.rowOf(vertex);
        return std::pair(row.links.cbegin() + row.outDegree, row.links.cend());
    }
    friend std::size_t degree(Vertex vertex, const GraphView& graph) {
        return graph.rowOf(vertex).links.size();
    }
    friend std::size_t out_degree(Vertex vertex, const GraphView& graph) {
        return graph.rowOf(vertex).outDegree;
    }
    friend std::size_t in_degree(Vertex vertex, const GraphView& graph) {
        return degree(vertex, graph) - out_degree(vertex, graph);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    friend class detail::SceneState;

    /// The edges of one vertex.
    struct Row {
        bool known = false;
        std::uint32_t outDegree = 0;
        /// The out-edges, followed by the in-edges.
        std::vector<Link> links;
        /// The result of `sharedPixels` for each out-edge, once it has been asked for.
        std::vector<std::optional<std::int64_t>> sharedPixels;
    };

    /// Makes a view of these nodes, and of the edges between them.
    GraphView(detail::SceneState& scene, std::vector<std::uint32_t> nodes);

    std::optional<Vertex> findVertex(std::uint32_t node) const;
    Row& rowOf(Vertex vertex) const;

    detail::SceneState* scene_;
    /// The scene's node and the leading sprite of each vertex.
    std::vector<std::uint32_t> nodes_;
    std::vector<Sprite> sprites_;
    mutable std::vector<Row> rows_;
};

// NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.
struct GraphView::CostMap {
    using key_type = Link;
    using value_type = std::int64_t;
    using reference = std::int64_t;
    using category = boost::readable_property_map_tag;

    const GraphView* graph = nullptr;

    friend std::int64_t get(CostMap map, Link link) { return map.graph->cost(link); }
};

inline GraphView::CostMap get(boost::edge_weight_t /*property*/, const GraphView& graph) {
    return {&graph};
}

inline auto get(boost::vertex_index_t /*property*/, const GraphView& /*graph*/) {
    return boost::typed_identity_property_map<GraphView::Vertex>();
}

template <typename Property, typename Key>
auto get(Property property, const GraphView& graph, Key key) {
    return get(get(property, graph), key);
}

} // namespace sortcore

template <>
struct boost::property_map<sortcore::GraphView, boost::vertex_index_t> {
    using type = typed_identity_property_map<sortcore::GraphView::Vertex>;
    using const_type = type;
};

template <>
struct boost::property_map<sortcore::GraphView, boost::edge_weight_t> {
    using type = sortcore::GraphView::CostMap;
    using const_type = type;
};
// NOLINTEND(readability-identifier-naming)
