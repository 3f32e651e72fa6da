#include "fighter_look.hpp"
#include "stage.hpp"
#include "support/town.hpp"

#include <sortcore/graph_view.hpp>
#include <sortcore/shortest_path.hpp>

#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/topological_sort.hpp>
#include <gmock/gmock.h>

#include <iterator>
#include <stdexcept>

namespace sortcore {
namespace {

using Link = GraphView::Link;

BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<GraphView>));
BOOST_CONCEPT_ASSERT((boost::BidirectionalGraphConcept<GraphView>));
BOOST_CONCEPT_ASSERT((boost::VertexListGraphConcept<GraphView>));
BOOST_CONCEPT_ASSERT(
    (boost::ReadablePropertyGraphConcept<GraphView, GraphView::Vertex, boost::vertex_index_t>));
BOOST_CONCEPT_ASSERT((boost::ReadablePropertyGraphConcept<GraphView, Link, boost::edge_weight_t>));

/// Three cards stand in a row, and only neighbours overlap.
class RowOfCards : public testing::Test {
protected:
    Stage stage;
    Handle middle = stage.put("middle", support::block(20, 40, 0), {15, 0, 1});
    Handle nearest = stage.put("nearest", support::block(20, 40, 0), {0, 0, 0});
    Handle farthest = stage.put("farthest", support::block(20, 40, 0), {30, 0, 2});
};

TEST_F(RowOfCards, BoostsTopologicalSortFindsTheDrawOrder) {
    const GraphView graph = stage.graph();
    std::vector<GraphView::Vertex> frontToBack;
    boost::topological_sort(graph, std::back_inserter(frontToBack));
    EXPECT_THAT(frontToBack,
                testing::ElementsAre(graph.vertexOf({nearest}), graph.vertexOf({middle}),
                                     graph.vertexOf({farthest})));
    EXPECT_EQ(stage.text(), "farthest middle nearest");
}

TEST_F(RowOfCards, AnEdgeHasItsReasonAndItsCost) {
    const GraphView graph = stage.graph();
    const GraphView::Vertex vertex = graph.vertexOf({middle});
    ASSERT_EQ(degree(vertex, graph), 2U);
    const Link link = *out_edges(vertex, graph).first;
    EXPECT_EQ(graph[link], (Edge{{middle}, {nearest}, Reason::Nearer}));
    EXPECT_EQ(graph.sharedPixels(link), 5 * 39);
    EXPECT_EQ(get(boost::edge_weight, graph, link), 5 * 39);
    EXPECT_EQ(graph[source(*in_edges(vertex, graph).first, graph)], Sprite{farthest});
}

TEST_F(RowOfCards, AViewportLeavesOutWhatIsBeyondIt) {
    const GraphView graph = stage.graph({-10, -50, 10, 0});
    EXPECT_EQ(num_vertices(graph), 2U);
    EXPECT_EQ(in_degree(graph.vertexOf({middle}), graph), 0U);
    EXPECT_THROW(graph.vertexOf({farthest}), std::invalid_argument);
}

TEST_F(RowOfCards, AHeldObjectSharesTheVertexOfItsHolder) {
    const Handle hero = stage.put("hero", fighterLook(), {});
    stage.attach(middle, hero, 0);
    const GraphView graph = stage.graph();
    EXPECT_EQ(num_vertices(graph), 3U);
    EXPECT_EQ(graph.vertexOf({middle}), graph.vertexOf({hero, 1}));
}

TEST_F(RowOfCards, AShortestPathUsesOnlyAllowedEdges) {
    const GraphView graph = stage.graph();
    const GraphView::Vertex back = graph.vertexOf({farthest});
    const GraphView::Vertex via = graph.vertexOf({middle});
    const GraphView::Vertex front = graph.vertexOf({nearest});
    ShortestPath<GraphView> search;
    EXPECT_FALSE(search.find(graph, front, back));
    EXPECT_FALSE(search.find(graph, back, front, [&](Link link) { return link.behind != via; }));
    ASSERT_TRUE(search.find(graph, back, front));
    EXPECT_THAT(search.path(graph), testing::ElementsAre(Link{back, via}, Link{via, front}));
}

TEST(GraphView, HasAnEdgeForEachOverlappingPair) {
    const support::Town town = support::Town::scaffold(120, 7);
    Scene scene;
    town.addTo(scene);
    const GraphView graph = scene.graph();
    for (GraphView::Vertex behind = 0; behind < num_vertices(graph); ++behind) {
        std::vector<Link> expected;
        for (GraphView::Vertex front = 0; front < num_vertices(graph); ++front) {
            if (front != behind) {
                const Explanation pair = scene.explain(graph[front], graph[behind]);
                if (pair.boundsOverlap && pair.verdict.firstInFront) {
                    expected.push_back({behind, front});
                }
            }
        }
        const auto [first, end] = out_edges(behind, graph);
        ASSERT_EQ(std::vector(first, end), expected);
    }
}

} // namespace
} // namespace sortcore
