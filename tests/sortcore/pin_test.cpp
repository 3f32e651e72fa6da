#include "stage.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using support::block;
using testing::ElementsAre;
using testing::IsEmpty;

class Pins : public testing::Test {
protected:
    Stage stage;
    Handle a = stage.put("a", block(20, 40, 2), {0, 0, 0});
    Handle b = stage.put("b", block(20, 40, 2), {2, 0, 4});
    Handle c = stage.put("c", block(20, 40, 2), {4, 0, 8});
};

TEST_F(Pins, OverruleTheShapesUntilRemoved) {
    stage.pin(a, b);
    EXPECT_EQ(stage.text(), "c a b");
    EXPECT_EQ(stage.explain({a}, {b}).verdict.reason, Reason::Pin);
    stage.unpin(a, b);
    EXPECT_EQ(stage.text(), "c b a");
    EXPECT_THROW(stage.pin(a, a), std::invalid_argument);
}

TEST_F(Pins, AChainOrdersItsEndsWithoutACycle) {
    stage.pin(a, b);
    stage.pin(b, c);
    EXPECT_EQ(stage.text(), "a b c");
    EXPECT_EQ(stage.explain({a}, {c}).verdict.reason, Reason::PinChain);
    EXPECT_THAT(stage.costlyComponents(), IsEmpty());
    stage.remove(b);
    EXPECT_EQ(stage.text(), "c a");
}

TEST_F(Pins, AreNeverDroppedForShapes) {
    stage.move(b, {-17, 0, 4});
    stage.pin(a, c);
    EXPECT_EQ(stage.text(), "b a c");
    stage.move(b, {-15, 0, 4});
    EXPECT_EQ(stage.text(), "b a c");
    const auto components = stage.costlyComponents();
    ASSERT_EQ(components.size(), 1U);
    EXPECT_THAT(stage.droppedEdges(components[0]),
                ElementsAre(Edge{{c}, {b}, Reason::Nearer, true, true, 38}));
}

TEST_F(Pins, TheLastPinOfACycleIsDropped) {
    stage.pin(b, c);
    stage.pin(c, a);
    stage.pin(a, b);
    EXPECT_EQ(stage.text(), "b c a");
    EXPECT_THAT(stage.pinCycles(), ElementsAre(ElementsAre(Pin{b, c}, Pin{c, a}, Pin{a, b})));
    stage.unpin(b, c);
    EXPECT_EQ(stage.text(), "c a b");
    EXPECT_THAT(stage.pinCycles(), IsEmpty());
}

TEST_F(Pins, APinCycleIsReportedWhileNothingOverlaps) {
    stage.move(b, {500, 0, 0});
    stage.pin(a, b);
    stage.pin(b, a);
    EXPECT_THAT(stage.pinCycles(), ElementsAre(ElementsAre(Pin{a, b}, Pin{b, a})));
}

TEST_F(Pins, AGrappleAffectsOnlyItsPair) {
    stage.put("behind", block(20, 40, 2), {0, 0, 12});
    stage.put("before", block(20, 40, 2), {0, 0, -4});
    stage.pin(a, b);
    EXPECT_EQ(stage.text(), "behind c a b before");
    EXPECT_THAT(stage.costlyComponents(), IsEmpty());
}

TEST(PinChains, MatchATransitiveClosureOfThePinsThatHold) {
    support::Random random(11);
    constexpr std::size_t count = 14;
    for (int round = 0; round < 150; ++round) {
        Stage stage;
        std::vector<Handle> objects;
        objects.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            objects.push_back(stage.put("", block(9, 9, 1), {}));
        }
        std::vector<std::uint32_t> leadsTo(count);
        for (int pins = random.between(1, 24); pins > 0; --pins) {
            const std::uint32_t behind = random.below(count);
            const std::uint32_t front = (behind + 1 + random.below(count - 1)) % count;
            stage.pin(objects[behind], objects[front]);
            stage.order();
            stage.validate();
            const bool holds = (leadsTo[front] >> behind & 1U) == 0;
            for (std::uint32_t i = 0; holds && i < count; ++i) {
                if (i == behind || (leadsTo[i] >> behind & 1U) != 0) {
                    leadsTo[i] |= leadsTo[front] | 1U << front;
                }
            }
        }
        for (std::uint32_t pair = 0; pair < count * count; ++pair) {
            const std::size_t i = pair / count;
            const std::size_t j = pair % count;
            if (i != j) {
                const Explanation why = stage.explain({objects[j]}, {objects[i]});
                const bool pinned =
                    why.verdict.reason == Reason::Pin || why.verdict.reason == Reason::PinChain;
                ASSERT_EQ(pinned && why.firstDrawnInFront, (leadsTo[i] >> j & 1U) != 0);
            }
        }
    }
}

} // namespace
} // namespace sortcore
