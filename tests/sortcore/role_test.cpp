#include "sortcore/stage.hpp"
#include "support/random.hpp"

#include <sortcore/compare.hpp>

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using support::block;

/// Returns a look whose art covers its solid, with a socket at its position.
Look lookWithRole(const Shape& shape, Role role, bool solid = true) {
    return Look({Part{shape, support::outlineOf(shape), {}, {}, solid}}, {Socket{}},
                {Frame{{Vec3{}}}}, role);
}

class Roles : public testing::Test {
protected:
    Roles() { stage.rememberSides(true); }

    /// Moves an object one pixel at a time, and returns each order that differs from the last.
    std::vector<std::string> ordersOnTheWay(Handle object, Vec3 step, int count) {
        std::vector<std::string> orders{stage.text()};
        for (; count > 0; --count) {
            stage.move(object, stage.placement(object).position + step);
            if (const std::string order = stage.text(); order != orders.back()) {
                orders.push_back(order);
            }
        }
        return orders;
    }

    Reason reasonFor(Handle a, Handle b) { return stage.explain({a}, {b}).verdict.reason; }

    const Look fighter = lookWithRole(block(12, 30, 6), Role::Character);
    const Look fallen = lookWithRole(block(36, 5, 12), Role::Character);
    const Look spark = lookWithRole(block(8, 8, 0), Role::Effect);
    const Look shadow = lookWithRole(block(20, 0, 8), Role::Shadow);
    const Shape shed = block(40, 50, 20);
    Stage stage;
};

TEST_F(Roles, AJumpDoesNotSwapTwoCharacters) {
    const Handle far = stage.put("far", fighter, {0, 0, 2});
    const Handle near = stage.put("near", fighter, {3, 0, 0});
    EXPECT_THAT(ordersOnTheWay(far, {0, 1, 0}, 32), testing::ElementsAre("far near"));
    EXPECT_EQ(reasonFor(far, near), Reason::Feet);

    stage.setLook(far, lookWithRole(block(12, 30, 6), Role::Scenery));
    EXPECT_EQ(stage.text(), "near far") << "without the role, the higher one is in front";
}

TEST_F(Roles, CharactersAtOneDepthKeepTheListedOrderAtAnyHeight) {
    const Handle first = stage.put("first", fighter, {});
    stage.put("second", fighter, {2, 0, 0});
    EXPECT_THAT(ordersOnTheWay(first, {0, 1, 0}, 32), testing::ElementsAre("first second"));
}

TEST_F(Roles, AFallenCharacterLiesUnderTheFeetOfOneWhoIsFartherBack) {
    const Handle hero = stage.put("hero", fighter, {0, 0, 4});
    const Handle orc = stage.put("orc", fallen, {});
    EXPECT_EQ(stage.text(), "orc hero");
    EXPECT_EQ(reasonFor(hero, orc), Reason::Fallen);
    stage.move(hero, {0, 0, 9});
    EXPECT_EQ(stage.text(), "hero orc") << "he has stepped off";
}

TEST_F(Roles, ACharacterKeepsTheSideThatItCameFrom) {
    const Handle prop = stage.put("shed", shed, {});
    const Handle hero = stage.put("hero", fighter, {0, 0, -13});
    EXPECT_THAT(ordersOnTheWay(hero, {0, 0, 1}, 25), testing::ElementsAre("shed hero"));
    EXPECT_EQ(reasonFor(hero, prop), Reason::Side);
    EXPECT_THAT(ordersOnTheWay(hero, {0, 0, 1}, 1), testing::ElementsAre("shed hero", "hero shed"));
    EXPECT_THAT(stage.sides(), testing::IsEmpty());
    EXPECT_THAT(ordersOnTheWay(hero, {0, 0, -1}, 25), testing::ElementsAre("hero shed"));
}

TEST_F(Roles, SceneryThatGrowsOverACharacterLeavesItOnItsSide) {
    const Handle door = stage.put("door", Shape::box({-10, 0, 4}, {20, 40, 2}), {});
    stage.put("hero", fighter, {});
    EXPECT_EQ(stage.text(), "door hero");
    stage.setLook(door, support::lookOf(Shape::box({-10, 0, -20}, {20, 40, 26})));
    EXPECT_EQ(stage.text(), "door hero");
    stage.rememberSides(false);
    EXPECT_EQ(stage.text(), "hero door");
}

TEST_F(Roles, ATeleportForgetsTheSideAndARestoreBringsItBack) {
    stage.put("shed", shed, {});
    const Handle hero = stage.put("hero", fighter, {0, 0, -13});
    ordersOnTheWay(hero, {0, 0, 1}, 15);
    const std::vector<Side> saved(stage.sides().begin(), stage.sides().end());
    ASSERT_EQ(saved.size(), 1U);

    stage.teleport(hero, {0, 0, 2});
    EXPECT_EQ(stage.text(), "hero shed");
    stage.restoreSides(saved);
    EXPECT_EQ(stage.text(), "shed hero");

    stage.move(hero, {0, 0, -500});
    stage.order();
    stage.move(hero, {0, 0, 2});
    EXPECT_EQ(stage.text(), "hero shed") << "a far move is a teleport too";
}

TEST_F(Roles, AnEffectSortsByItsPoint) {
    stage.put("stairs", support::stairs(40, 4, 8, 8), {});
    stage.put("hero", fighter, {0, 0, -22});
    const Handle effect = stage.put("spark", spark, {0, 20, -22});
    EXPECT_EQ(stage.text(), "stairs hero spark");
    stage.move(effect, {0, 20, -12});
    EXPECT_EQ(stage.text(), "stairs spark hero") << "over the lowest step";
    stage.move(effect, {0, 2, 14});
    EXPECT_EQ(stage.text(), "spark stairs hero") << "deep inside the highest";
}

TEST_F(Roles, EffectsKeepPointOrderAndMakeNoCycle) {
    const Handle post = stage.put("post", block(6, 60, 2), {});
    const Handle far = stage.put("far", spark, {0, 20, 3});
    stage.put("nearest", spark, {0, 24, -4});
    const Handle near = stage.put("near", spark, {0, 22, -2});
    EXPECT_EQ(stage.text(), "far post near nearest");
    stage.pin(post, far);
    stage.pin(near, post);
    EXPECT_EQ(stage.text(), "near post far nearest");
    EXPECT_THAT(stage.costlyComponents(), testing::IsEmpty());
}

TEST_F(Roles, AnEffectBetweenTwoThatDoNotTouchOrdersThem) {
    // Enough scenery elsewhere keeps the scene from sorting afresh.
    for (int index = 0; index < 20; ++index) {
        stage.add(support::lookOf(shed), {{1000 + 100 * index, 0, 0}});
    }
    const Handle left = stage.put("left", block(6, 60, 2), {-5, 0, 5});
    const Handle right = stage.put("right", block(6, 60, 2), {5, 0, -5});
    stage.order();
    stage.move(left, {-5, 0, -5});
    stage.move(right, {5, 0, 5});
    stage.put("spark", spark, {0, 20, 0});
    EXPECT_EQ(stage.text(stage.order({-50, -100, 50, 50})), "right spark left");
    stage.validate();
}

TEST_F(Roles, AShadowLiesOnWhatIsBelowItsOwnerAndUnderWhatStandsThere) {
    stage.put("crate", block(40, 16, 20), {});
    const Handle hero = stage.put("hero", fighter, {0, 26, 0});
    const Handle own = stage.put("shadow", shadow, {});
    stage.attach(own, hero, 0);
    stage.put("vase", block(4, 8, 2), {8, 16, 3});
    EXPECT_EQ(stage.drawnPlacement(own).position, (Vec3{0, 16, 0}));
    EXPECT_THAT(stage.text(), testing::StartsWith("crate shadow"));

    stage.move(hero, {0, 26, 14});
    EXPECT_EQ(stage.drawnPlacement(own).position, (Vec3{0, 0, 14}));
    EXPECT_THAT(stage.text(), testing::StartsWith("shadow"));
}

TEST_F(Roles, AShadowFindsItsStepAndIgnoresWhatIsNotSolid) {
    stage.put("stairs", support::stairs(40, 4, 8, 8), {});
    stage.put("smoke", lookWithRole(block(40, 30, 40), Role::Scenery, false), {});
    const Handle loose = stage.put("shadow", shadow, {0, 60, -4});
    EXPECT_EQ(stage.drawnPlacement(loose).position.y, 16);
    EXPECT_THAT(stage.text(), testing::ContainsRegex("stairs.* shadow"));
}

TEST_F(Roles, AGrappleWeavesThePartsOfTwoCharacters) {
    const Shape body = block(12, 30, 6);
    const Mask mask = support::outlineOf(body);
    const std::vector<Part> parts{{body, mask, {}, {}, true, "body"},
                                  {body, mask, {}, 0, true, "arm"}};
    constexpr StatedEntry torso{StatedEntry::Kind::Part, 0};
    constexpr StatedEntry arm{StatedEntry::Kind::Part, 1};
    constexpr StatedEntry other{StatedEntry::Kind::Socket, 0};
    constexpr StatedEntry otherArm{StatedEntry::Kind::Socket, 1};
    const std::vector<Vec3> sockets{{6, 0, 0}, {}};
    const Handle hero = stage.put(
        "hero",
        Look(parts, {Socket{}, Socket{0, "arm", 0}},
             {{sockets, {other, torso, otherArm, arm}}, {sockets, {otherArm, torso, arm, other}}},
             Role::Character),
        {});
    stage.attach(stage.put("thug", Look(parts, {}, {}, Role::Character), {}), hero, 0);
    stage.put("third", fighter, {3, 0, 1});
    EXPECT_EQ(stage.text(), "third thug hero thug1 hero1");
    stage.setFrame(hero, 1);
    EXPECT_EQ(stage.text(), "third thug1 hero hero1 thug");
    EXPECT_THROW(Look(parts, {Socket{0, "arm", 0}}, {{{{}}}}), std::invalid_argument);
}

TEST_F(Roles, InAHeapEveryCharacterKeepsItsSideOfAPost) {
    const Handle post = stage.put("post", block(10, 60, 10), {});
    std::vector<Handle> heap;
    heap.reserve(40);
    for (int index = 0; index < 40; ++index) {
        heap.push_back(stage.put("", fighter, {index % 5, 0, index % 2 == 0 ? -9 : 9}));
    }
    for (int step = 0; step < 14; ++step) {
        stage.order();
        for (std::size_t index = 0; index < heap.size(); ++index) {
            const Vec3 way{0, 0, index % 2 == 0 ? 1 : -1};
            stage.move(heap[index], stage.placement(heap[index]).position + way);
        }
    }
    stage.text();
    for (std::size_t index = 0; index < heap.size(); ++index) {
        EXPECT_EQ(stage.explain({heap[index]}, {post}).firstDrawnInFront, index % 2 == 0);
        EXPECT_TRUE(index < 2 || stage.explain({heap[index]}, {heap[index - 2]}).firstDrawnInFront);
    }
    ASSERT_EQ(stage.costlyComponents().size(), 1U);
    EXPECT_THAT(stage.cycles(stage.costlyComponents().front(), 1), testing::SizeIs(1));
}

/// Each edit is made in a scene that lasts. A new scene with the saved sides must then agree.
TEST_F(Roles, RandomEditsGiveTheOrderOfARestoredScene) {
    const std::vector looks{fighter,
                            fighter,
                            fighter,
                            fallen,
                            spark,
                            shadow,
                            lookWithRole(support::cylinder(10, 24, 8), Role::Character),
                            lookWithRole(support::stairs(20, 3, 5, 5), Role::Scenery),
                            lookWithRole(support::slantedWall(16, 20, 3), Role::Scenery, false)};
    support::Random random(3);
    const auto anywhere = [&] {
        return Vec3{random.between(-30, 30), random.chance(30) ? random.between(0, 20) : 0,
                    random.between(-15, 15)};
    };
    std::vector<std::pair<Handle, const Look*>> objects;
    for (int edit = 0; edit < 600; ++edit) {
        const Look* look = &random.pick(looks);
        if (objects.size() < 36) {
            objects.emplace_back(stage.add(*look, {anywhere()}), look);
        }
        for (int count = random.chance(10) ? 20 : 2; count > 0; --count) {
            auto& [object, own] = objects[random.below(objects.size())];
            const Vec3 step{random.between(-3, 3), 0, random.between(-2, 2)};
            if (random.chance(5)) {
                stage.remove(object);
                object = stage.add(*(own = look), {anywhere()});
            } else if (random.chance(10)) {
                stage.setLook(object, *(own = look));
            } else {
                stage.move(object, stage.placement(object).position + step);
            }
        }
        stage.order();
        stage.validate();

        Scene fresh;
        fresh.rememberSides(true);
        std::map<Handle, Handle> copies;
        for (std::size_t place = 0; const auto& [object, own] : objects) {
            stage.setListedPlace(object, place++);
            copies[object] = fresh.add(*own, stage.placement(object));
        }
        std::vector<Side> sides;
        for (const Side& side : stage.sides()) {
            sides.push_back(
                {{copies[side.character.object]}, {copies[side.scenery.object]}, side.inFront});
        }
        fresh.restoreSides(sides);
        for (const Edge& edge : stage.edges(everywhere)) {
            const Explanation again =
                fresh.explain({copies[edge.behind.object]}, {copies[edge.front.object]});
            ASSERT_EQ(again.firstDrawnInFront, edge.dropped) << "edit " << edit;
        }
    }
}

TEST(SolidsOverlap, CountsColumnsAndNotBoxes) {
    const Shape stairs = support::stairs(20, 2, 10, 10);
    const Shape body = block(4, 8, 4);
    EXPECT_TRUE(solidsOverlap(body, {{0, 9, -5}}, stairs, {}));
    EXPECT_FALSE(solidsOverlap(body, {{0, 10, -5}}, stairs, {}));
    EXPECT_TRUE(solidsOverlap(body, {{0, 10, -1}}, stairs, {}));
    EXPECT_FALSE(solidsOverlap(body, {{12, 0, 0}}, stairs, {}));
}

} // namespace
} // namespace sortcore
