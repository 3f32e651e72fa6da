#include "support/brawl.hpp"
#include "support/c_world.hpp"
#include "support/heap.hpp"
#include "support/solids.hpp"

#include <map>

namespace {

using support::block;
using testing::ElementsAre;
using testing::IsEmpty;

class Fight : public testing::Test {
protected:
    Fight() {
        std::int32_t layer = 0;
        EXPECT_OK(sortcore_add_layer(world, SORTCORE_SORT_GRAPH, &layer));
        define("hero", block(12, 32, 4), SORTCORE_ROLE_CHARACTER);
        define("crate", block(20, 16, 20));
        hero = add("hero", 0, 0, 0);
    }

    void define(const char* prop, const sortcore::Shape& shape,
                std::int32_t role = SORTCORE_ROLE_SCENERY, const char* animation = "") const {
        support::defineShape(world, prop, animation, shape, role);
    }
    sortcore_object add(const char* prop, int x, int y, int z) const {
        sortcore_object object = 0;
        EXPECT_OK(sortcore_add(world, prop, 0, x, y, z, &object));
        return object;
    }
    sortcore_motion walk(int x, int y, int z) const {
        sortcore_motion motion;
        EXPECT_OK(sortcore_move_body(world, hero, x, y, z, &motion));
        return motion;
    }
    std::vector<sortcore_object> overlaps(const sortcore_box& box) const {
        const sortcore_object* objects = nullptr;
        std::size_t count = 0;
        EXPECT_OK(sortcore_find_overlaps(world, &box, &objects, &count));
        return {objects, objects + count};
    }
    std::vector<sortcore_object> order() const {
        std::vector<sortcore_object> objects;
        for (const sortcore_sprite& sprite : world.drawList()) {
            objects.push_back(sprite.object);
        }
        return objects;
    }

    support::CWorld world;
    sortcore_object hero = 0;
};

TEST_F(Fight, ABodyIsStoppedByACrateAndLandsOnIt) {
    add("crate", 40, 0, 0);
    sortcore_motion motion = walk(100, 0, 0);
    EXPECT_EQ(motion.position.x, 24);
    EXPECT_TRUE(motion.blocked && motion.on_floor);

    motion = walk(10, 20, 0);
    EXPECT_EQ(motion.position.x, 34);
    EXPECT_EQ(motion.floor, 16);
    EXPECT_FALSE(motion.blocked || motion.on_floor);
    EXPECT_TRUE(walk(0, -50, 0).on_floor);
    EXPECT_EQ(world.state(hero).position.y, 16);
}

TEST_F(Fight, ABodyClimbsStepsUpToItsLimitAndBumpsItsHead) {
    define("stairs", support::stairs(40, 3, 6, 10));
    add("stairs", 0, 0, 20);
    EXPECT_OK(sortcore_set_walk(world, 5, nullptr));
    EXPECT_TRUE(walk(0, 0, 30).blocked);
    EXPECT_OK(sortcore_set_walk(world, -1, nullptr));
    EXPECT_EQ(walk(0, 0, 27).position.y, 18);

    add("crate", 0, 60, 30);
    const sortcore_motion motion = walk(0, 40, 0);
    EXPECT_TRUE(motion.hit_ceiling);
    EXPECT_EQ(motion.position.y, 28);
}

TEST_F(Fight, ABodyPassesCharactersAndWhatIsNotSolidButStaysInItsArea) {
    const sortcore_part grass{.solid = {{-8, 0, -8}, {16, 20, 16}}, .art = {-8, -28, 16, 36}};
    const sortcore_definition definition{.parts = &grass, .part_count = 1, .not_solid = true};
    EXPECT_OK(sortcore_redefine(world, "grass", "", &definition));
    add("grass", 30, 0, 0);
    add("hero", 60, 0, 0);
    const sortcore_rect area{-10, -10, 101, 20};
    EXPECT_OK(sortcore_set_walk(world, -1, &area));
    EXPECT_EQ(walk(200, 0, 0).position.x, 90);
    sortcore_ground ground;
    for (const int x : {30, 60}) {
        EXPECT_OK(sortcore_get_ground(world, x, 50, 0, hero, &ground));
        EXPECT_EQ(ground.object, 0U) << x;
    }
}

TEST_F(Fight, ALoadIsPutDownWhereThereIsRoom) {
    define("wall", block(10, 80, 200));
    add("wall", 14, 0, 0);
    const sortcore_object load = add("crate", 0, 0, 50);
    EXPECT_OK(sortcore_attach(world, load, hero, "grip"));
    sortcore_motion motion;
    EXPECT_EQ(sortcore_move_body(world, load, 1, 0, 0, &motion), SORTCORE_BAD_ARGUMENT);
    bool done = false;
    EXPECT_OK(sortcore_put_down(world, load, &done));
    EXPECT_TRUE(done);
    EXPECT_EQ(world.state(load).holder, 0U);
    EXPECT_EQ(world.state(load).position.x, -17) << "behind him, since the wall is in the way";
}

TEST_F(Fight, OverlapsAreExactAndIncludeWhatIsHeld) {
    define("ramp", support::ramp(40, 20, 10));
    define("shadow", block(20, 0, 8), SORTCORE_ROLE_SHADOW);
    const sortcore_object ramp = add("ramp", 100, 0, 0);
    const sortcore_object load = add("crate", 0, 0, 50);
    EXPECT_OK(sortcore_attach(world, load, hero, "grip"));
    add("shadow", 0, 0, 0);
    EXPECT_THAT(overlaps({{82, 10, 0}, {4, 4, 4}}), IsEmpty());
    EXPECT_THAT(overlaps({{114, 10, 0}, {4, 4, 4}}), ElementsAre(ramp));
    EXPECT_THAT(overlaps({{0, 0, 0}, {4, 20, 1}}), ElementsAre(hero, load));
}

TEST_F(Fight, ScalingChangesArtShapeAndSockets) {
    EXPECT_OK(sortcore_scale(world, hero, 150));
    EXPECT_EQ(world.state(hero).solid.size.y, 48);
    sortcore_vec3 grip;
    EXPECT_OK(sortcore_get_socket(world, hero, "grip", &grip));
    EXPECT_EQ(grip.y, 24);
    const sortcore_sprite sprite = world.drawList().front();
    const sortcore_vec2* sizes = nullptr;
    std::size_t count = 0;
    EXPECT_OK(sortcore_get_draw_sizes(world, &sizes, &count));
    ASSERT_EQ(count, 1U);
    EXPECT_EQ(sprite.source.width, 12);
    EXPECT_EQ(sizes->x, 18);
    EXPECT_EQ(sprite.at.x, -9);

    define("ramp", support::ramp(40, 20, 10));
    EXPECT_OK(sortcore_scale(world, add("ramp", 100, 0, 0), 200));
    sortcore_ground ground;
    EXPECT_OK(sortcore_get_ground(world, 139, 100, 9, 0, &ground));
    EXPECT_EQ(ground.height, 40);
    EXPECT_EQ(sortcore_scale(world, hero, 0), SORTCORE_BAD_ARGUMENT);
    sortcore_traits traits;
    EXPECT_OK(sortcore_get_traits(world, hero, &traits));
    EXPECT_EQ(traits.scale, 150);
    EXPECT_EQ(traits.role, SORTCORE_ROLE_CHARACTER);
}

TEST_F(Fight, ATurnChangesTheAnimationButNotItsTime) {
    define("hero", block(12, 32, 4), SORTCORE_ROLE_CHARACTER, "walk-right");
    define("hero", block(12, 32, 4), SORTCORE_ROLE_CHARACTER, "walk-up");
    EXPECT_OK(sortcore_face(world, hero, "walk", 0, 1));
    EXPECT_OK(sortcore_advance(world, 40));
    EXPECT_OK(sortcore_face(world, hero, "walk", -2, 0));
    EXPECT_OK(sortcore_face(world, hero, "walk", 0, 0));
    const sortcore_state state = world.state(hero);
    EXPECT_STREQ(state.animation, "walk-right");
    EXPECT_TRUE(state.flip_x);
    EXPECT_EQ(state.time, 40);
    EXPECT_EQ(sortcore_face(world, hero, "swim", 1, 0), SORTCORE_NOT_FOUND);
}

TEST_F(Fight, ARedefinedPropChangesItsObjectsAndCanBeFreedWithoutThem) {
    const sortcore_object crate = add("crate", 0, 0, 13);
    EXPECT_THAT(order(), ElementsAre(crate, hero));
    define("crate", sortcore::Shape::box({-10, 0, -30}, {20, 40, 5}));
    EXPECT_THAT(order(), ElementsAre(hero, crate));

    EXPECT_EQ(sortcore_free_prop(world, "crate"), SORTCORE_BAD_ARGUMENT);
    EXPECT_OK(sortcore_remove(world, crate));
    EXPECT_OK(sortcore_free_prop(world, "crate"));
    sortcore_object none = 0;
    EXPECT_EQ(sortcore_add(world, "crate", 0, 0, 0, 0, &none), SORTCORE_NOT_FOUND);
}

TEST_F(Fight, SidesAreKeptInTicksThatAreNotDrawnAndCanBeRestored) {
    define("shed", block(40, 50, 20));
    const sortcore_object shed = add("shed", 0, 0, 14);
    for (int z = 0; z <= 16; ++z) {
        EXPECT_OK(sortcore_move(world, hero, 0, 0, z));
        EXPECT_OK(sortcore_advance(world, 16));
    }
    EXPECT_THAT(order(), ElementsAre(shed, hero));
    const sortcore_side* sides = nullptr;
    std::size_t count = 0;
    EXPECT_OK(sortcore_get_sides(world, &sides, &count));
    std::vector<sortcore_side> saved(sides, sides + count);

    EXPECT_OK(sortcore_teleport(world, hero, 0, 0, 16));
    EXPECT_THAT(order(), ElementsAre(hero, shed));
    EXPECT_OK(sortcore_set_sides(world, saved.data(), saved.size()));
    EXPECT_THAT(order(), ElementsAre(shed, hero));
    saved.at(0).scenery_part = 1;
    EXPECT_EQ(sortcore_set_sides(world, saved.data(), saved.size()), SORTCORE_BAD_ARGUMENT);
}

TEST(Brawl, DrawIndicesFollowTheOrderAndFewChange) {
    support::Brawl brawl(12);
    sortcore_world* world = brawl.world();
    const sortcore_rect view{-480, -300, 960, 540};
    std::map<sortcore_object, std::int32_t> indices;
    std::size_t changed = 0;
    std::size_t drawn = 0;
    for (int frame = 0; frame < support::Brawl::frames; ++frame) {
        const std::span<const sortcore_sprite> sprites = brawl.playFrame(frame);
        const sortcore_draw_index* changes = nullptr;
        std::size_t count = 0;
        EXPECT_OK(sortcore_update_indices(world, &view, 8192, &changes, &count));
        for (const sortcore_draw_index& change : std::span(changes, count)) {
            ASSERT_LT(change.index, 8192);
            indices[change.object] = change.index;
        }
        for (std::size_t i = 1; i < sprites.size(); ++i) {
            ASSERT_TRUE(sprites[i - 1].object == sprites[i].object ||
                        indices.at(sprites[i - 1].object) < indices.at(sprites[i].object));
        }
        changed += count;
        drawn += sprites.size();
    }
    EXPECT_LT(changed * 10, drawn);

    const sortcore_rect nowhere{};
    const sortcore_draw_index* changes = nullptr;
    std::size_t count = 0;
    EXPECT_EQ(sortcore_update_indices(world, &view, 10, &changes, &count), SORTCORE_BAD_ARGUMENT);
    EXPECT_OK(sortcore_update_indices(world, &nowhere, 10, &changes, &count));
    EXPECT_EQ(count, std::ranges::count_if(indices, [](auto entry) { return entry.second >= 0; }));
    EXPECT_EQ(changes->index, -1);
}

template <typename Staged>
std::size_t allocationsOfThirdRun(Staged staged) {
    std::size_t before = 0;
    for (int run = 0; run < 3; ++run) {
        before = support::heapUse().allocations;
        for (int frame = 0; frame < Staged::frames; ++frame) {
            staged.playFrame(frame);
        }
    }
    return support::heapUse().allocations - before;
}

TEST(Brawl, AllocatesNothingOnceItsBuffersHaveGrown) {
    EXPECT_EQ(allocationsOfThirdRun(support::Brawl(40)), 0U);
    EXPECT_EQ(allocationsOfThirdRun(support::Burst(200)), 0U);
}

} // namespace
