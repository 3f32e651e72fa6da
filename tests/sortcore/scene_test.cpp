#include "stage.hpp"

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using namespace support;
using testing::IsEmpty;

TEST(Scene, FollowsShapesWhereOnePointWouldFail) {
    for (const auto& [mode, expected] : {std::pair(SortMode::Graph, "back wall front"),
                                         std::pair(SortMode::Point, "front wall back"),
                                         std::pair(SortMode::Fixed, "wall front back")}) {
        Stage stage({.mode = mode});
        stage.put("wall", slantedWall(80, 40, 6), {});
        stage.put("front", block(10, 30, 2), {34, 0, 20});
        stage.put("back", block(10, 30, 2), {-34, 0, -20});
        EXPECT_EQ(stage.text(), expected);
    }
}

TEST(Scene, LeavesObjectsThatDoNotOverlapInPointOrder) {
    Stage stage;
    stage.put("near", block(8, 8, 8), {0, 0, 0});
    stage.put("high", block(8, 8, 8), {100, 9, 50});
    stage.put("low", block(8, 8, 8), {200, 0, 50});
    EXPECT_EQ(stage.text(), "low high near");
}

TEST(Scene, ListedOrderSettlesIdenticalRugsAndCanBeChanged) {
    Stage stage;
    const Handle first = stage.put("first", block(20, 0, 20), {});
    const Handle second = stage.put("second", block(20, 0, 20), {});
    EXPECT_EQ(stage.text(), "first second");
    EXPECT_EQ(stage.explain({first}, {second}).verdict.reason, Reason::ListedOrder);
    stage.setListedPlace(first, 10);
    stage.put("third", block(20, 0, 20), {});
    EXPECT_EQ(stage.text(), "second first third");
}

TEST(Scene, AReferencePointMovesAnObjectInPointOrder) {
    Stage stage({.mode = SortMode::Point});
    const Shape shape = block(8, 8, 8);
    stage.put("plain", shape, {0, 0, 10});
    stage.put("shifted", Look({Part{shape, outlineOf(shape), {0, 0, 20}}}), {});
    EXPECT_EQ(stage.text(), "shifted plain");
}

TEST(Scene, AViewportListsOnlyWhatReachesIntoIt) {
    Stage stage;
    stage.put("near", block(10, 30, 2), {0, 0, 0});
    stage.put("away", block(10, 30, 2), {500, 0, 3});
    stage.put("far", block(10, 30, 2), {4, 0, 6});
    EXPECT_EQ(stage.text(stage.order({-100, -100, 100, 100})), "far near");
    EXPECT_EQ(stage.text(stage.order({5, -100, 495, 100})), "far");
}

TEST(Scene, AnObjectWithoutVisibleArtIsStillListed) {
    Stage stage;
    const Handle ghost = stage.put("ghost", Look(block(8, 8, 8), Mask()), {});
    EXPECT_EQ(stage.text(), "ghost");
    stage.remove(ghost);
    EXPECT_EQ(stage.text(), "");
}

TEST(Scene, RefusesStaleHandlesAndFarPositions) {
    Stage stage;
    const Handle old = stage.put("old", block(8, 8, 8), {});
    stage.remove(old);
    const Handle fresh = stage.put("fresh", block(8, 8, 8), {});
    EXPECT_EQ(fresh.index, old.index);
    EXPECT_FALSE(stage.contains(old));
    EXPECT_FALSE(stage.contains({}));
    EXPECT_THROW(stage.move(old, {}), std::invalid_argument);
    EXPECT_THROW(stage.move(fresh, {maxCoordinate + 1, 0, 0}), std::invalid_argument);
    EXPECT_THROW(stage.setFrame(fresh, 1), std::invalid_argument);
    EXPECT_EQ(stage.text(), "fresh");
}

TEST(Scene, TheWalkerPassesUnderAnArchOfParts) {
    const auto part = [](Vec3 min, Vec3 size) {
        const Shape shape = Shape::box(min, size);
        return Part{shape, outlineOf(shape)};
    };
    Stage stage;
    stage.put("arch",
              Look({part({-5, 0, 20}, {10, 40, 6}), part({-5, 0, -26}, {10, 40, 6}),
                    part({-5, 40, -26}, {10, 6, 52})}),
              {});
    stage.put("walker", block(8, 30, 2), {0, 0, -5});
    EXPECT_EQ(stage.text(), "arch walker arch1 arch2");
}

TEST(Scene, ACycleDropsTheEdgeThatCostsFewestPixels) {
    // From behind the wall's near end, a pole reaches across someone in front of its far end.
    Stage stage;
    stage.put("wall", slantedWall(80, 40, 6), {});
    const Handle front = stage.put("front", block(10, 30, 2), {34, 0, 20});
    const Shape body = block(10, 30, 2);
    stage.put(
        "back",
        Look(body, Mask::united(std::vector{outlineOf(body), Mask::filled({0, -52, 80, -50})})),
        {-34, 0, -20});
    EXPECT_EQ(stage.text(), "back wall front");
    const auto components = stage.costlyComponents();
    ASSERT_EQ(components.size(), 1U);
    const auto cycles = stage.cycles(components[0], 10);
    ASSERT_EQ(cycles.size(), 1U);
    ASSERT_EQ(cycles[0].size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_EQ(cycles[0][i].front, cycles[0][(i + 1) % 3].behind);
        EXPECT_EQ(cycles[0][i].dropped, i == 2);
        EXPECT_GE(cycles[0][i].pixels, cycles[0][2].pixels);
    }
    const Edge dropped = cycles[0][2];
    EXPECT_THAT(stage.droppedEdges(components[0]), testing::ElementsAre(dropped));
    EXPECT_THAT(stage.edges(everywhere), testing::Contains(dropped));
    const Explanation why = stage.explain(dropped.front, dropped.behind);
    EXPECT_TRUE(why.verdict.firstInFront);
    EXPECT_FALSE(why.firstDrawnInFront);
    EXPECT_EQ(why.sharedPixels, 20);
    EXPECT_EQ(dropped.pixels, 20);

    stage.move(front, {200, 0, 20});
    EXPECT_THAT(stage.costlyComponents(), IsEmpty());
    EXPECT_THROW(stage.cycles(components[0], 1), std::invalid_argument);
}

TEST(Scene, ACycleOfBoundsAloneIsNothingToWarnAbout) {
    Stage stage;
    const Look corners(block(30, 30, 0),
                       Mask::united(std::vector{Mask::filled({-15, -30, -14, -29}),
                                                Mask::filled({14, -1, 15, 0})}));
    const Handle far = stage.put("far", block(20, 20, 0), {0, 0, 10});
    stage.put("middle", corners, {0, 0, 5});
    const Handle near = stage.put("near", block(20, 20, 0), {0, 0, 3});
    stage.pin(near, far);
    EXPECT_THAT(stage.costlyComponents(), IsEmpty());
    EXPECT_TRUE(stage.explain({far}, {near}).firstDrawnInFront);
    EXPECT_THAT(stage.edges(everywhere), testing::Each(testing::Field(&Edge::inComponent, true)));
}

} // namespace
} // namespace sortcore
