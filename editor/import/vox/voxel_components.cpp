#include "import/vox/voxel_components.hpp"

#include <QtGlobal>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include <cstdlib>
#include <utility>

// This is Boost.Graph's breadth-first search on an implicit graph. A grid can have 32 million
// voxels, so no edge is stored, and the grid itself serves as the colour map.
namespace upstage::vox {
namespace {

// NOLINTBEGIN(readability-identifier-naming): Boost.Graph chooses these names.

/// Every point is a vertex, and has an edge to each of its neighbours.
struct NeighbourGraph {
    using vertex_descriptor = Point;
    using edge_descriptor = std::pair<Point, Point>;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = std::size_t;

    struct EdgeFrom {
        Point from{};

        edge_descriptor operator()(const Point& step) const {
            return {from, {from[0] + step[0], from[1] + step[1], from[2] + step[2]}};
        }
    };
    using out_edge_iterator = boost::transform_iterator<EdgeFrom, const Point*>;

    /// The offsets from a point to its neighbours.
    std::vector<Point> steps;
};

auto out_edges(Point from, const NeighbourGraph& graph) {
    using Iterator = NeighbourGraph::out_edge_iterator;
    const Point* first = graph.steps.data();
    return std::pair(Iterator(first, {from}), Iterator(first + graph.steps.size(), {from}));
}

[[maybe_unused]] std::size_t out_degree(Point /*from*/, const NeighbourGraph& graph) {
    return graph.steps.size();
}

/// A filled voxel is white, which means not yet found. The search empties it when it finds it.
struct GridColourMap {
    using key_type = Point;
    using value_type = boost::default_color_type;
    using reference = value_type;
    using category = boost::read_write_property_map_tag;

    Grid* grid = nullptr;
    const std::function<void(Point)>* visit = nullptr;
};

// NOLINTEND(readability-identifier-naming)

boost::default_color_type get(const GridColourMap& colours, Point p) {
    return colours.grid->at(p) != 0 ? boost::white_color : boost::black_color;
}

void put(const GridColourMap& colours, Point p, boost::default_color_type colour) {
    if (colour == boost::gray_color) {
        colours.grid->set(p, 0);
        (*colours.visit)(p);
    }
}

} // namespace

void removeComponent(Grid& grid, Point seed, Connectivity connectivity,
                     const std::function<void(Point)>& visit) {
    Q_ASSERT(grid.at(seed) != 0);
    NeighbourGraph graph;
    Extent{{-1, -1, -1}, {2, 2, 2}}.forEach([&](Point step) {
        const int axes = std::abs(step[0]) + std::abs(step[1]) + std::abs(step[2]);
        if (connectivity == Connectivity::Faces ? axes == 1 : axes > 0) {
            graph.steps.push_back(step);
        }
    });
    boost::queue<Point> queue;
    boost::breadth_first_visit(graph, seed, queue, boost::default_bfs_visitor(),
                               GridColourMap{&grid, &visit});
}

} // namespace upstage::vox
