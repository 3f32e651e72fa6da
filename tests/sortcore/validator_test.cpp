#include "scene_validator.hpp"
#include "support/solids.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace sortcore::detail {
namespace {

/// Three cards overlap, and node 0 is the nearest. Each test breaks the scene in one way.
class Validator : public testing::Test {
protected:
    Validator() {
        for (int z = 0; z < 3; ++z) {
            scene.objects().add(support::lookOf(support::block(20, 40, 0)), {{0, 0, z}});
        }
        scene.order();
        validateScene(scene);
    }

    void expectBroken(const char* invariant) {
        EXPECT_THAT([&] { validateScene(scene); },
                    testing::ThrowsMessage<std::logic_error>(testing::HasSubstr(invariant)));
    }

    void relabel(std::uint32_t node, std::int64_t label) {
        scene.ranking()[node].label = label;
        scene.list().noteChange(node);
    }

    SceneState scene{{}};
};

TEST_F(Validator, FindsANodeThatTheGridHasLost) {
    scene.graph().grid().erase(1, scene.graph()[1].bounds);
    expectBroken("the grid has each rectangle once");
}

TEST_F(Validator, FindsANodeThatDidNotFollowItsObject) {
    scene.objects().move(1, {5, 0, 1});
    scene.objects().markSorted(1);
    scene.objects().forgetChanges();
    expectBroken("the solid of a node is where its object is");
}

TEST_F(Validator, FindsANodeThatIsMissingFromTheOrder) {
    scene.list().restart() = {2, 0};
    expectBroken("the draw order has exactly the nodes");
}

TEST_F(Validator, FindsALabelThatFallsAlongAnEdge) {
    relabel(0, -1);
    expectBroken("labels rise along every edge");
}

TEST_F(Validator, FindsAComponentWithoutACycle) {
    scene.ranking().order(scene.ranking().makeComponent(std::vector{0U, 1U}));
    relabel(0, Ranking::spacing);
    relabel(1, Ranking::spacing);
    expectBroken("the cyclic components are those that Boost finds");
}

TEST_F(Validator, FindsAPinOnARemovedObject) {
    scene.pins().pin({scene.objects().handleOf(0), scene.objects().handleOf(1)});
    scene.order();
    scene.objects().remove(1);
    scene.objects().markSorted(1);
    scene.objects().forgetChanges();
    expectBroken("both ends of a pin are objects of the scene");
}

TEST_F(Validator, LeavesChangesWaiting) {
    scene.objects().move(1, {5, 0, 1});
    validateScene(scene);
    EXPECT_FALSE(scene.upToDate());
}

} // namespace
} // namespace sortcore::detail
