#pragma once

#include "digraph.hpp"
#include "rank.hpp"

#include <boost/graph/graph_traits.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace sortcore::detail {

/// A list of links as a Boost.Graph IncidenceGraph. Each link is an edge from its member `behind`
/// to its member `front`, and its index in the list is its descriptor.
template <typename Link>
class LinkGraph {
public:
    // NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.
    using vertex_descriptor = std::uint32_t;
    using edge_descriptor = std::uint32_t;
    using out_edge_iterator = const std::uint32_t*;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = std::uint32_t;

    static std::uint32_t null_vertex() { return none; }

    friend std::uint32_t num_vertices(const LinkGraph& graph) { return graph.leaving_.size(); }
    friend std::uint32_t source(std::uint32_t link, const LinkGraph& graph) {
        return graph.links_[link].behind;
    }
    friend std::uint32_t target(std::uint32_t link, const LinkGraph& graph) {
        return graph.links_[link].front;
    }
    friend std::uint32_t out_degree(std::uint32_t vertex, const LinkGraph& graph) {
        return static_cast<std::uint32_t>(graph.leaving(vertex).size());
    }
    friend auto out_edges(std::uint32_t vertex, const LinkGraph& graph) {
        const auto links = graph.leaving(vertex);
        return std::pair(links.data(), links.data() + links.size());
    }
    // NOLINTEND(readability-identifier-naming)

    /// Refers to `links` and does not copy them. Call `rebuild` whenever the list changes.
    explicit LinkGraph(const std::vector<Link>& links) : links_(links) {}

    void rebuild(std::size_t vertexCount) {
        groupIndices(leaving_, static_cast<std::uint32_t>(vertexCount), links_,
                     [](const Link& link) { return link.behind; });
    }

    /// Returns the links that start at `vertex`, in the order of the list.
    std::span<const std::uint32_t> leaving(std::uint32_t vertex) const {
        return leaving_.targetsOf(vertex);
    }

private:
    const std::vector<Link>& links_;
    Digraph leaving_;
};

} // namespace sortcore::detail
