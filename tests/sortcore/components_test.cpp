#include "components.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace sortcore::detail {
namespace {

TEST(Components, ComeOutAfterThoseTheyLeadTo) {
    const Digraph graph{{0, 1, 2, 4, 4}, {1, 2, 1, 3}};
    Components components;
    components.findWithBoost(graph);
    ASSERT_EQ(components.count(), 3U);
    EXPECT_THAT(components.members(0), testing::ElementsAre(3));
    EXPECT_THAT(components.members(1), testing::UnorderedElementsAre(1, 2));
    EXPECT_THAT(components.members(2), testing::ElementsAre(0));
}

TEST(Components, TheSearchForFramesAgreesWithBoost) {
    support::Random random(5);
    Components own;
    Components boost;
    for (int round = 0; round < 500; ++round) {
        const std::uint32_t size = random.below(60);
        Digraph graph;
        for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
            for (int edges = random.between(0, 3); edges > 0; --edges) {
                graph.targets.push_back(random.below(size));
            }
            graph.closeVertex();
        }
        own.find(graph);
        boost.findWithBoost(graph);
        ASSERT_EQ(own.count(), boost.count());
        for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
            ASSERT_EQ(own.componentOf(vertex), boost.componentOf(vertex));
            ASSERT_EQ(std::ranges::count(own.members(own.componentOf(vertex)), vertex), 1);
            ASSERT_EQ(std::ranges::count(boost.members(own.componentOf(vertex)), vertex), 1);
        }
    }
}

} // namespace
} // namespace sortcore::detail
