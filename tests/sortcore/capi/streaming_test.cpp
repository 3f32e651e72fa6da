#include "support/c_world.hpp"
#include "support/heap.hpp"
#include "support/small_export.hpp"

#include <string>

namespace {

class Streaming : public testing::Test {
protected:
    Streaming() { EXPECT_OK(world.load(support::smallExport)); }

    std::int32_t loadAt(int x, std::string_view json = support::smallExport) const {
        std::int32_t number = 0;
        EXPECT_OK(sortcore_load_at(world, json.data(), json.size(), x, 0, 1, &number));
        return number;
    }
    sortcore_level level() const {
        sortcore_level all;
        EXPECT_OK(sortcore_get_level(world, &all));
        return all;
    }
    sortcore_object find(std::int32_t number, const char* id) const {
        sortcore_object object = 0;
        EXPECT_OK(sortcore_find_in(world, number, id, &object));
        return object;
    }

    support::CWorld world;
};

TEST_F(Streaming, ASecondLevelJoinsTheLayersAndSortsWithTheFirst) {
    const std::size_t alone = world.drawList().size();
    const std::int32_t second = loadAt(3);
    EXPECT_EQ(second, 2);
    const sortcore_level all = level();
    EXPECT_EQ(all.layer_count, 2U);
    EXPECT_EQ(all.page_count, 2U);
    EXPECT_EQ(all.bounds.width, 203);
    ASSERT_EQ(all.marker_count, 2U);
    EXPECT_EQ(all.markers[1].points[0], 4.5);
    EXPECT_EQ(all.markers[1].points[1], 1);

    const sortcore_object far = find(second, "hero");
    EXPECT_EQ(world.find("hero"), find(1, "hero"));
    EXPECT_EQ(world.state(find(second, "load")).holder, far);
    EXPECT_EQ(world.state(far).position.z, 11);
    const auto sprites = world.drawList();
    ASSERT_EQ(sprites.size(), 2 * alone);
    const auto placeOf = [&](sortcore_object object) {
        return std::ranges::find(sprites, object, &sortcore_sprite::object);
    };
    EXPECT_LT(placeOf(far), placeOf(world.find("hero")));
    EXPECT_EQ(placeOf(far)->page, 1);
}

TEST_F(Streaming, UnloadingKeepsWhatTheGameAddedAndThePagesThatItUses) {
    const sortcore_object tile = world.drawList().front().object;
    const sortcore_object placed = world.find("hero");
    sortcore_object own = 0;
    EXPECT_OK(sortcore_add(world, "s/hero", 1, 0, 0, 0, &own));
    loadAt(1000);
    EXPECT_OK(sortcore_unload(world, 1));
    sortcore_state state;
    EXPECT_EQ(sortcore_get_state(world, tile, &state), SORTCORE_BAD_HANDLE);
    EXPECT_EQ(sortcore_get_state(world, placed, &state), SORTCORE_BAD_HANDLE);
    EXPECT_EQ(world.drawList().front().object, own);
    EXPECT_STREQ(level().pages[0].file, "a.png");
    EXPECT_STREQ(level().layers[0].name, "Floor");
    EXPECT_EQ(level().marker_count, 1U);

    EXPECT_OK(sortcore_remove(world, own));
    EXPECT_STREQ(level().pages[0].file, "");
    loadAt(0);
    EXPECT_EQ(level().page_count, 2U);
    EXPECT_EQ(sortcore_get_state(world, tile, &state), SORTCORE_BAD_HANDLE);
    EXPECT_EQ(sortcore_unload(world, 1), SORTCORE_BAD_ARGUMENT);
}

TEST_F(Streaming, ABadExportLeavesTheWorldAsItWas) {
    const std::size_t sprites = world.drawList().size();
    std::string json(support::smallExport);
    json.replace(json.find(R"("Main")"), 6, R"("Other")");
    json.replace(json.find(R"("front": "steps")"), 16, R"("front": "nobody")");
    std::int32_t number = 0;
    EXPECT_EQ(sortcore_load_at(world, json.data(), json.size(), 0, 0, 0, &number),
              SORTCORE_BAD_EXPORT);
    EXPECT_EQ(level().layer_count, 2U);
    EXPECT_EQ(level().page_count, 1U);
    EXPECT_EQ(world.drawList().size(), sprites);
    EXPECT_EQ(loadAt(0), 2);
}

TEST_F(Streaming, ALongJourneyTakesNoMoreMemory) {
    std::ptrdiff_t early = 0;
    for (int stage = 1; stage <= 300; ++stage) {
        early = stage == 50 ? support::heapUse().liveBytes : early;
        EXPECT_OK(sortcore_unload(world, loadAt(200 * stage) - 1));
        EXPECT_FALSE(world.drawList({200 * stage, -100, 200, 200}).empty());
    }
    EXPECT_LT(support::heapUse().liveBytes - early, 4096);
}

TEST_F(Streaming, AnAnimationThatPlaysOnceReportsItsEndOnce) {
    std::string json(support::smallExport);
    json.replace(json.find(R"("name": "idle",)"), 0, R"("once": true, )");
    EXPECT_OK(world.load(json));
    const auto endedAfter = [&](int milliseconds) {
        const sortcore_object* ended = nullptr;
        std::size_t count = 0;
        EXPECT_OK(sortcore_advance(world, milliseconds));
        EXPECT_OK(sortcore_get_ended(world, &ended, &count));
        return std::vector(ended, ended + count);
    };
    EXPECT_THAT(endedAfter(149), testing::IsEmpty());
    EXPECT_THAT(endedAfter(1), testing::ElementsAre(world.find("hero")));
    EXPECT_THAT(endedAfter(10), testing::IsEmpty());
    sortcore_vec3 grip;
    EXPECT_OK(sortcore_get_socket(world, world.find("hero"), "grip", &grip));
    EXPECT_EQ(grip.y, 20) << "it stays on its last frame";
}

} // namespace
