#pragma once

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

/// This file finds a path with the fewest edges, by Boost.Graph's breadth-first search.
namespace sortcore {

/// Searches any IncidenceGraph whose vertices are the numbers below `num_vertices`. Among paths of
/// equal length, the order of the out-edges decides.
///
/// It keeps its buffers between searches. A search therefore costs only what it visits, and a
/// game's frame can use it without allocating.
template <typename Graph>
class ShortestPath {
public:
    using Vertex = typename boost::graph_traits<Graph>::vertex_descriptor;
    using Link = typename boost::graph_traits<Graph>::edge_descriptor;

    /// Returns whether a path leads from `start` to `goal` along the edges that `allowed` accepts.
    template <typename Allowed = boost::keep_all>
    bool find(const Graph& graph, Vertex start, Vertex goal, const Allowed& allowed = {}) {
        assert(start < num_vertices(graph) && goal < num_vertices(graph));
        for (const Vertex vertex : reached_) {
            colours_[vertex] = boost::white_color;
        }
        reached_.clear();
        colours_.resize(num_vertices(graph), boost::white_color);
        treeEdges_.resize(num_vertices(graph));
        goal_ = goal;

        Queue queue{*this};
        const boost::filtered_graph<Graph, Filter<Allowed>> filtered(graph, {&allowed});
        const auto recorder =
            boost::record_edge_predecessors(treeEdges_.data(), boost::on_tree_edge());
        boost::breadth_first_visit(filtered, start, queue, boost::make_bfs_visitor(recorder),
                                   colours_.data());
        return found();
    }

    /// Returns the edges of the path that the last search found, from its start to its goal.
    std::vector<Link> path(const Graph& graph) const {
        assert(found());
        std::vector<Link> links;
        for (Vertex at = goal_; at != reached_.front(); at = source(links.back(), graph)) {
            links.push_back(treeEdges_[at]);
        }
        std::ranges::reverse(links);
        return links;
    }

private:
    /// The queue of the search. It claims to be empty once the goal is found, which stops Boost.
    struct Queue {
        ShortestPath& search;
        std::size_t next = 0;

        void push(Vertex vertex) { search.reached_.push_back(vertex); }
        void pop() { ++next; }
        Vertex top() const { return search.reached_[next]; }
        bool empty() const { return next == search.reached_.size() || search.found(); }
    };

    /// Wraps a predicate, because Boost assigns predicates and a lambda cannot be assigned.
    template <typename Allowed>
    struct Filter {
        const Allowed* allowed = nullptr;

        bool operator()(const Link& link) const { return (*allowed)(link); }
    };

    bool found() const { return colours_[goal_] != boost::white_color; }

    Vertex goal_{};
    /// The vertices that the last search reached, and the edge by which it first came to each.
    std::vector<Vertex> reached_;
    std::vector<Link> treeEdges_;
    std::vector<boost::default_color_type> colours_;
};

} // namespace sortcore
