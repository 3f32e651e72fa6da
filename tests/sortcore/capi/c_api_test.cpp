#include "support/c_world.hpp"
#include "support/heap.hpp"
#include "support/random.hpp"
#include "support/small_export.hpp"

#include <sortcore/geometry.hpp>

#include <array>
#include <climits>
#include <cmath>
#include <regex>

namespace sortcore {
namespace {

using support::CWorld;
using support::smallExport;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Vec3 vectorOf(sortcore_vec3 point) {
    return {point.x, point.y, point.z};
}

class CApi : public testing::Test {
protected:
    CApi() { reload(); }

    void reload() {
        EXPECT_OK(world.load(smallExport));
        hero = world.find("hero");
        load = world.find("load");
        steps = world.find("steps");
    }

    /// Returns the x in the page of each sprite, which tells what it shows.
    std::vector<int> drawn() const {
        std::vector<int> sources;
        for (const sortcore_sprite& sprite : world.drawList()) {
            sources.push_back(sprite.source.x);
        }
        return sources;
    }

    std::pair<int, sortcore_object> groundAt(sortcore_vec3 point, sortcore_object ignored = 0) {
        sortcore_ground ground;
        EXPECT_OK(sortcore_get_ground(world, point.x, point.y, point.z, ignored, &ground));
        return {ground.height, ground.object};
    }

    static std::pair<int, sortcore_object> on(int height, sortcore_object object = 0) {
        return {height, object};
    }

    sortcore_object add(const char* prop, int layer, sortcore_vec3 at) {
        sortcore_object object = 0;
        EXPECT_OK(sortcore_add(world, prop, layer, at.x, at.y, at.z, &object));
        return object;
    }

    /// Makes every call that takes a handle, and returns the results.
    std::vector<sortcore_result> resultsFor(sortcore_world* in, sortcore_object object) const {
        sortcore_state state;
        sortcore_vec3 point{};
        return {sortcore_get_state(in, object, &state),
                sortcore_get_socket(in, object, "grip", &point),
                sortcore_move(in, object, 0, 0, 0),
                sortcore_flip(in, object, true),
                sortcore_animate(in, object, nullptr),
                sortcore_set_time(in, object, 0),
                sortcore_pin(in, object, hero),
                sortcore_pin(in, hero, object),
                sortcore_unpin(in, object, hero),
                sortcore_unpin(in, hero, object),
                sortcore_attach(in, object, hero, "grip"),
                sortcore_attach(in, load, object, "grip"),
                sortcore_detach(in, object),
                sortcore_remove(in, object)};
    }

    /// Returns why the export is refused after `from` is replaced with `to`.
    std::string complaint(std::string_view from, std::string_view to) const {
        std::string json(smallExport);
        json.replace(json.find(from), from.size(), to);
        EXPECT_EQ(world.load(json), SORTCORE_BAD_EXPORT) << to.substr(0, 50);
        return sortcore_error(world);
    }

    CWorld world;
    sortcore_object hero = 0;
    sortcore_object load = 0;
    sortcore_object steps = 0;
};

TEST_F(CApi, DescribesTheLevel) {
    sortcore_level level;
    EXPECT_OK(sortcore_get_level(world, &level));
    EXPECT_THAT(level.bounds, testing::FieldsAre(-50, -80, 200, 100));
    ASSERT_EQ(std::tuple(level.page_count, level.layer_count, level.marker_count),
              std::tuple(1U, 2U, 1U));
    EXPECT_THAT(level.pages[0], testing::FieldsAre(testing::StrEq("a.png"), 128, 64));
    EXPECT_STREQ(level.layers[1].name, "Main");
    EXPECT_EQ(level.layers[0].sort, SORTCORE_SORT_FIXED);
    const sortcore_marker& exit = level.markers[0];
    EXPECT_STREQ(exit.shape, "polyline");
    EXPECT_THAT(std::vector(exit.points, exit.points + 2 * exit.point_count),
                ElementsAre(1.5, 2, 3, 4));
    EXPECT_STREQ(sortcore_find_property(&exit.properties, "to")->text, "café");

    const auto property = [&](const char* name) {
        return *sortcore_find_property(&level.properties, name);
    };
    EXPECT_EQ(property("gravity").number, 9.5);
    EXPECT_EQ(property("seed").integer, 9'007'199'254'740'993);
    EXPECT_EQ(property("vast").type, SORTCORE_PROPERTY_FLOAT);
    EXPECT_EQ(property("boss").type, SORTCORE_PROPERTY_OBJECT);
    EXPECT_STREQ(property("waves").text, "[1, 2]");
    EXPECT_EQ(sortcore_find_property(&level.properties, "absent"), nullptr);
    const sortcore_state state = world.state(hero);
    EXPECT_EQ(sortcore_find_property(&state.properties, "health")->integer, -3);

    const sortcore_object* objects = nullptr;
    std::size_t count = 0;
    EXPECT_OK(sortcore_get_objects(world, &objects, &count));
    EXPECT_THAT(std::vector(objects, objects + count), ElementsAre(load, hero, steps));
}

TEST_F(CApi, ListsAllThatDrawingNeeds) {
    EXPECT_THAT(drawn(), ElementsAre(2, 10, 3, 11, 3));
    EXPECT_OK(sortcore_flip(world, hero, true));
    const auto sprites = world.drawList();
    EXPECT_EQ(sprites[0].opacity, 0.5F);
    EXPECT_STREQ(world.state(sprites[0].object).prop, "s/tile");
    const sortcore_sprite hand = sprites[3];
    EXPECT_EQ(std::tuple(hand.object, hand.part, hand.layer, hand.flip_x),
              std::tuple(hero, 1, 1, true));
    EXPECT_THAT(hand.source, testing::FieldsAre(11, 0, 3, 3));
    EXPECT_THAT(hand.at, testing::FieldsAre(-7, -30));

    EXPECT_EQ(world.drawList({107, -1, 1, 1}).size(), 1U);
    EXPECT_THAT(world.drawList({108, -1, 1, 1}), IsEmpty());
    EXPECT_THAT(world.drawList({0, 0, -100, -100}), IsEmpty());
    EXPECT_THAT(world.drawList({INT_MAX, INT_MIN, INT_MAX, INT_MIN}), IsEmpty());
    EXPECT_EQ(world.drawList({-1000, -1000, INT_MAX, INT_MAX}).size(), 5U);
    EXPECT_OK(sortcore_show_layer(world, 1, false, 1));
    EXPECT_THAT(drawn(), ElementsAre(2));
}

TEST_F(CApi, AnAddedPropTakesItsLayersTint) {
    add("s/tile", 0, {});
    add("s/steps", 0, {});
    const sortcore_object plain = add("s/tile", 1, {0, 0, 100});
    EXPECT_THAT(drawn(), testing::IsSupersetOf({2, 2, 1}));
    EXPECT_THAT(world.drawList()[1].tint, ElementsAre(255, 255, 255));
    EXPECT_THAT(world.drawList()[2].tint, ElementsAre(255, 128, 0));
    const sortcore_state state = world.state(plain);
    EXPECT_EQ(sortcore_find_property(&state.properties, "wet")->integer, 1);
}

TEST_F(CApi, PinsAndHoldsChangeTheOrder) {
    EXPECT_OK(sortcore_unpin(world, hero, steps));
    EXPECT_EQ(world.drawList()[1].object, steps);
    EXPECT_OK(sortcore_pin(world, hero, steps));
    EXPECT_EQ(world.drawList().back().object, steps);

    EXPECT_OK(sortcore_detach(world, load));
    EXPECT_OK(sortcore_attach(world, steps, hero, "grip"));
    EXPECT_OK(sortcore_move(world, hero, 50, 0, 0));
    EXPECT_EQ(vectorOf(world.state(load).position), (Vec3{6, 18, 10}));
    EXPECT_EQ(vectorOf(world.state(steps).position), (Vec3{56, 18, 0}));
    EXPECT_EQ(world.state(steps).holder, hero);

    EXPECT_OK(sortcore_remove(world, hero));
    EXPECT_EQ(world.state(steps).holder, 0U);
    EXPECT_EQ(groundAt({56, 100, 0}), on(22, steps));
    EXPECT_EQ(sortcore_find(world, "hero", &hero), SORTCORE_NOT_FOUND);
    EXPECT_OK(sortcore_advance(world, 120));
}

TEST_F(CApi, TimeMovesFramesSocketsAndWhatIsHeld) {
    EXPECT_OK(sortcore_advance(world, 100));
    const sortcore_object late = add("s/hero", 1, {200, 0, 0});
    EXPECT_THAT(drawn(), testing::IsSupersetOf({10, 20}));
    EXPECT_OK(sortcore_remove(world, late));
    EXPECT_THAT(drawn(), ElementsAre(2, 3, 20, 21, 3));
    EXPECT_OK(sortcore_flip(world, hero, true));
    EXPECT_THAT(drawn(), ElementsAre(2, 21, 20, 3, 3));
    sortcore_vec3 grip;
    EXPECT_OK(sortcore_get_socket(world, hero, "grip", &grip));
    EXPECT_EQ(vectorOf(grip), (Vec3{-7, 20, 10}));
    EXPECT_EQ(vectorOf(world.state(load).position), vectorOf(grip));

    EXPECT_OK(sortcore_animate(world, hero, "idle"));
    EXPECT_EQ(world.state(hero).time, 100) << "it plays that already";
    EXPECT_OK(sortcore_set_time(world, hero, 150 * 1000 + 99));
    EXPECT_EQ(vectorOf(world.state(load).position), (Vec3{-6, 18, 10}));
    EXPECT_OK(sortcore_animate(world, hero, "duck"));
    EXPECT_EQ(world.state(hero).time, 0);
    EXPECT_THAT(drawn(), ElementsAre(2, 30, 3, 3));
    EXPECT_OK(sortcore_animate(world, hero, nullptr));
    EXPECT_OK(sortcore_advance(world, 149));
    EXPECT_EQ(world.state(hero).duration, 150);
    EXPECT_EQ(vectorOf(world.state(load).position), (Vec3{-7, 20, 10}));
}

TEST_F(CApi, FindsTheGround) {
    EXPECT_EQ(groundAt({3, 0, 20}), on(4, steps));
    EXPECT_EQ(groundAt({3, 0, 23}), on(12, steps)) << "flipped, the high corner is on the right";
    EXPECT_EQ(groundAt({-1, 0, 23}), on(0));
    EXPECT_EQ(groundAt({4, 0, 20}), on(0));
    EXPECT_EQ(groundAt({3, 0, 20}, steps), on(0));
    EXPECT_EQ(groundAt({4, 100, 10}), on(0)) << "neither a card nor what it holds";

    const sortcore_object bridge = add("s/steps", 1, {0, 50, 20});
    EXPECT_EQ(groundAt({3, 49, 20}), on(4, steps));
    EXPECT_EQ(groundAt({3, 50, 20}), on(54, bridge));
    EXPECT_OK(sortcore_move(world, bridge, 5000, -20, 0));
    EXPECT_EQ(groundAt({3, 50, 20}), on(4, steps));
    EXPECT_EQ(groundAt({5000, 0, 0}), on(-16, bridge));
    EXPECT_OK(sortcore_remove(world, bridge));
    EXPECT_EQ(groundAt({5000, 0, 0}), on(0));

    const sortcore_object rug = add("s/tile", 1, {104, 0, 8});
    EXPECT_EQ(groundAt({100, 0, 8}), on(0, rug));
    EXPECT_OK(sortcore_show_layer(world, 1, false, 1));
    EXPECT_EQ(groundAt({100, 0, 8}), on(0, world.drawList()[0].object));
}

TEST_F(CApi, SortsPropsThatAGameDefines) {
    world = {};
    int layer = -1;
    EXPECT_OK(sortcore_add_layer(world, SORTCORE_SORT_GRAPH, &layer));
    // This wall runs away to the right. No order of points is right on both of its sides.
    std::array<std::uint16_t, 400> heights{};
    for (int x = 0; x < 20; ++x) {
        heights[(19 - x) * 20 + x] = 30;
    }
    const sortcore_part wall{{{-10, 0, -10}, {20, 0, 20}}, heights.data(), {-10, -40, 20, 50}};
    EXPECT_OK(sortcore_define(world, "wall", "", &wall, 1, nullptr, 0));
    const std::array<std::uint8_t, 4> alpha{0, 9, 9, 9};
    std::array<sortcore_part, 2> man{};
    man[0] = {.solid = {{-1, 0, 0}, {2, 20, 0}}, .art = {-1, -20, 2, 20}, .source = {1, 0}};
    man[1] = {.art = {0, -9, 2, 2}, .alpha = alpha.data(), .source = {2, 0}, .follows = man.data()};
    const sortcore_socket grip{"grip", {1, 8, 0}, 0};
    EXPECT_OK(sortcore_define(world, "man", "stand", man.data(), 2, &grip, 1));
    man[0].source.x = 3;
    EXPECT_OK(sortcore_define(world, "man", "sit", man.data(), 2, &grip, 1));

    const sortcore_object built = add("wall", layer, {});
    const sortcore_object walker = add("man", layer, {-8, 0, -3});
    EXPECT_THAT(drawn(), ElementsAre(1, 2, 0));
    EXPECT_OK(sortcore_move(world, walker, 8, 0, 3));
    EXPECT_OK(sortcore_animate(world, walker, "sit"));
    EXPECT_THAT(drawn(), ElementsAre(0, 3, 2));
    EXPECT_EQ(groundAt({9, 0, 9}), on(30, built));
    EXPECT_OK(sortcore_attach(world, built, walker, "grip"));
    EXPECT_THAT(drawn(), ElementsAre(3, 0, 2));

    const auto refused = [&](const char* name, const sortcore_part& part) {
        return sortcore_define(world, name, "", &part, 1, nullptr, 0) == SORTCORE_BAD_ARGUMENT;
    };
    EXPECT_TRUE(refused("wall", wall)) << "it has that animation";
    EXPECT_TRUE(refused("man", wall)) << "it has a socket";
    EXPECT_TRUE(refused("new", man[1])) << "it follows a stranger";
    EXPECT_TRUE(refused("new", {{{INT_MIN, 0, INT_MAX}, {1, 0, 1}}, heights.data()}));
    EXPECT_TRUE(refused("new", {{{}, {INT_MAX, 0, INT_MAX}}, heights.data()}));
    EXPECT_TRUE(refused("new", {.art = {0, 0, INT_MAX, INT_MAX}, .alpha = alpha.data()}));
    EXPECT_TRUE(refused("new", {.art = {0, 0, -1, 1}}));
    EXPECT_EQ(sortcore_define(world, "new", "", &wall, SIZE_MAX, nullptr, 0),
              SORTCORE_BAD_ARGUMENT);
    EXPECT_EQ(sortcore_add(world, "new", layer, 0, 0, 0, &hero), SORTCORE_NOT_FOUND);
}

TEST_F(CApi, RefusesStaleAndForeignHandles) {
    const CWorld other;
    EXPECT_EQ(other.load(smallExport), SORTCORE_OK);
    const sortcore_object beforeLoading = steps;
    reload();
    const sortcore_object removed = add("s/hero", 1, {});
    EXPECT_OK(sortcore_remove(world, removed));
    EXPECT_THAT(resultsFor(world, removed + (1U << 24U)), testing::Each(SORTCORE_BAD_HANDLE));
    const sortcore_object successor = add("s/hero", 1, {});
    EXPECT_EQ(successor & 0xFF'FFFFU, removed & 0xFF'FFFFU);
    EXPECT_LT(successor, sortcore_object{1} << 53U);

    const auto before = drawn();
    for (const sortcore_object bad : {removed, beforeLoading, other.find("steps"),
                                      sortcore_object{0}, ~sortcore_object{0}, steps + 1000}) {
        EXPECT_THAT(resultsFor(world, bad), testing::Each(SORTCORE_BAD_HANDLE)) << bad;
    }
    sortcore_ground ground;
    EXPECT_EQ(sortcore_get_ground(world, 0, 0, 0, removed, &ground), SORTCORE_BAD_HANDLE);
    EXPECT_THAT(sortcore_error(world), HasSubstr("was removed"));
    EXPECT_EQ(drawn(), before);
}

TEST_F(CApi, RefusesNullsAndWhatIsImpossible) {
    EXPECT_THAT(resultsFor(nullptr, hero), testing::Each(SORTCORE_BAD_ARGUMENT));
    EXPECT_STREQ(sortcore_error(nullptr), "the world is null");
    sortcore_destroy(nullptr);
    EXPECT_EQ(sortcore_find_property(nullptr, "health"), nullptr);

    const auto before = drawn();
    const sortcore_object tile = world.drawList()[0].object;
    sortcore_object object = 1;
    std::size_t count = 1;
    std::int32_t layer = 0;
    sortcore_vec3 point{};
    sortcore_ground ground;
    const sortcore_part part{};
    const sortcore_socket nameless{};
    const sortcore_rect view{};
    const sortcore_sprite* sprites = nullptr;
    const std::vector results{sortcore_load(nullptr, "", 0),
                              sortcore_load(world, nullptr, 5),
                              sortcore_get_level(world, nullptr),
                              sortcore_add_layer(world, 0, nullptr),
                              sortcore_add_layer(world, 3, &layer),
                              sortcore_show_layer(world, 2, true, 1),
                              sortcore_show_layer(world, 0, false, NAN),
                              sortcore_find(world, nullptr, &object),
                              sortcore_find(world, "hero", nullptr),
                              sortcore_get_objects(world, nullptr, &count),
                              sortcore_get_state(world, hero, nullptr),
                              sortcore_add(world, nullptr, 0, 0, 0, 0, &object),
                              sortcore_add(world, "s/tile", 0, 0, 0, 0, nullptr),
                              sortcore_add(world, "s/tile", -1, 0, 0, 0, &object),
                              sortcore_add(world, "s/tile", 0, INT_MIN, 0, 0, &object),
                              sortcore_move(world, hero, 0, INT_MAX, 0),
                              sortcore_set_time(world, hero, -1),
                              sortcore_set_time(world, hero, INT64_MAX),
                              sortcore_advance(world, -1),
                              sortcore_pin(world, hero, hero),
                              sortcore_pin(world, hero, tile),
                              sortcore_attach(world, tile, hero, "grip"),
                              sortcore_attach(world, hero, hero, "grip"),
                              sortcore_attach(world, steps, hero, nullptr),
                              sortcore_get_socket(world, hero, nullptr, &point),
                              sortcore_get_socket(world, hero, "grip", nullptr),
                              sortcore_draw_list(world, &view, nullptr, &count),
                              sortcore_draw_list(world, nullptr, &sprites, &count),
                              sortcore_get_ground(world, 0, 0, 0, 0, nullptr),
                              sortcore_get_ground(world, INT_MAX, 0, 0, 0, &ground),
                              sortcore_define(world, nullptr, "", &part, 1, nullptr, 0),
                              sortcore_define(world, "a", nullptr, &part, 1, nullptr, 0),
                              sortcore_define(world, "a", "", nullptr, 1, nullptr, 0),
                              sortcore_define(world, "a", "", &part, 1, nullptr, 1),
                              sortcore_define(world, "a", "", &part, 1, &nameless, 1)};
    EXPECT_THAT(results, testing::Each(SORTCORE_BAD_ARGUMENT));
    EXPECT_EQ(object + count, 0U);
    EXPECT_EQ(sortcore_attach(world, steps, hero, "foot"), SORTCORE_NOT_FOUND);
    EXPECT_EQ(sortcore_animate(world, hero, "fly"), SORTCORE_NOT_FOUND);
    EXPECT_STREQ(sortcore_error(world), R"(the prop "s/hero" has no animation "fly")");
    EXPECT_EQ(drawn(), before);
}

TEST_F(CApi, NamesTheFaultInAnExportAndKeepsTheLastLevel) {
    EXPECT_EQ(complaint("[0, 0, 20]", "[0, 0.5, 20]"),
              "the export, at layers[1].objects[2].at[1]: expected a whole number from "
              "-200000000 to 200000000");
    EXPECT_THAT(complaint("upstage-game", "upstage-level"), HasSubstr("upstage-cli export"));
    EXPECT_THAT(complaint(R"("version": 1)", R"("version": 5)"), HasSubstr("only versions 1 to 4"));
    EXPECT_THAT(complaint(R"("pins")", R"("pans")"), HasSubstr(R"("pins" is missing)"));
    EXPECT_THAT(complaint("a.png", "../a.png"), HasSubstr("beside the export"));
    EXPECT_THAT(complaint(R"("page": 0)", R"("page": 1)"), HasSubstr("no page"));
    EXPECT_THAT(complaint("[1, 0, 16, 16]", "[113, 0, 16, 16]"), HasSubstr("not inside its page"));
    EXPECT_THAT(complaint("4, 24]", "4, 2000000000]"), HasSubstr("do not add up"));
    EXPECT_THAT(complaint(R"([4, -20, 3, 3], "mask": [1, 8])",
                          R"([0, 0, 30000, 30000], "mask": [1, 899999999])"),
                HasSubstr("too large for a file of this size"));
    EXPECT_THAT(complaint(R"("id": "steps", "prop")", R"("id": "hero", "prop")"),
                HasSubstr("objects[2]: another object has the same id"));
    EXPECT_THAT(complaint(R"("object": "hero")", R"("object": "nobody")"),
                HasSubstr(R"(heldBy: there is no object "nobody")"));
    std::string pile;
    for (int i = 0; i < 2'500; ++i) {
        pile += R"({"prop": "s/tile", "at": [100, 0, 8]}, )";
    }
    EXPECT_THAT(complaint(R"("tiles": [)", R"("tiles": [)" + pile),
                HasSubstr("2501 sprites overlap on one spot"));
    EXPECT_THAT(complaint("0.5", "1e999"), HasSubstr("too large"));
    EXPECT_THAT(complaint("café", "caf\xE9"), HasSubstr("not JSON, from byte"));
    EXPECT_THAT(complaint("-50", std::string(200'000, '[') + std::string(200'000, ']')),
                HasSubstr("nested more than 200 deep"));
    EXPECT_THAT(complaint("-50", "[]"), HasSubstr("bounds[0]: expected a number"));
    for (std::size_t size = 0; size < smallExport.size(); size += 7) {
        ASSERT_EQ(world.load(smallExport.substr(0, size)), SORTCORE_BAD_EXPORT);
        ASSERT_STREQ(sortcore_error(world), "the export is cut short") << size;
    }
    EXPECT_EQ(world.drawList()[1].object, hero);
    EXPECT_OK(world.load("\xEF\xBB\xBF" + std::string(smallExport) + "\r\n"));
}

TEST_F(CApi, SurvivesSeededCorruption) {
    const std::string original(smallExport);
    std::vector<std::pair<std::size_t, std::size_t>> tokens;
    const std::regex value(R"("[^"]*"|-?[0-9.]+|true|false|\[[^\[\]{}"]*\])");
    const std::regex number("-?[0-9]+");
    for (const std::regex* pattern : {&value, &number}) {
        for (std::sregex_iterator match(original.begin(), original.end(), *pattern), end;
             match != end; ++match) {
            tokens.emplace_back(match->position(), match->length());
        }
    }
    const std::array odd{"null", "true",  "{}",    "[]",        "[[[]]]",     "\"\"",
                         "0",    "1",     "-1",    "255",       "32767",      "-32768",
                         "0.5",  "65535", "1e300", "100000000", "2147483648", "-2147483648"};
    support::Random random(7);
    int accepted = 0;
    constexpr int rounds = 4'000;
    for (int round = 0; round < rounds; ++round) {
        std::string json = original;
        const auto [at, length] = random.pick(tokens);
        const auto [otherAt, otherLength] = random.pick(tokens);
        json.replace(at, length,
                     random.chance(50) ? random.pick(odd) : original.substr(otherAt, otherLength));
        if (random.chance(10)) {
            json[random.below(json.size())] = static_cast<char>(random.below(256));
        }
        if (const sortcore_result result = world.load(json); result != SORTCORE_OK) {
            ASSERT_EQ(result, SORTCORE_BAD_EXPORT) << sortcore_error(world) << json;
            ASSERT_THAT(sortcore_error(world), testing::StartsWith("the export"));
            continue;
        }
        ++accepted;
        EXPECT_OK(sortcore_advance(world, random.between(0, 300)));
        groundAt({0, 50, 20});
        sortcore_level level;
        EXPECT_OK(sortcore_get_level(world, &level));
        for (const sortcore_sprite& sprite : world.drawList({-1000, -1000, INT_MAX, INT_MAX})) {
            ASSERT_LT(static_cast<std::size_t>(sprite.page), level.page_count);
            ASSERT_LE(sprite.source.x + sprite.source.width, level.pages[sprite.page].width);
            ASSERT_EQ(world.state(sprite.object).layer, sprite.layer);
        }
    }
    EXPECT_GT(accepted, rounds / 20);
    EXPECT_LT(accepted, rounds / 2);
}

TEST_F(CApi, AllocatesNothingInASteadyFrame) {
    std::vector<sortcore_object> crowd;
    crowd.reserve(200);
    for (int i = 0; i < 200; ++i) {
        crowd.push_back(add(i % 2 == 0 ? "s/hero" : "s/steps", 1, {i % 20 * 7, 0, i / 20 * 9}));
    }
    std::size_t before = 0;
    for (int frame = 0; frame < 120; ++frame) {
        before = frame == 60 ? support::heapUse().allocations : before;
        for (int i = 0; i < 20; ++i) {
            const sortcore_vec3 at{i * 7 + frame % 20 * 8, 0, frame % 20 * 5};
            EXPECT_OK(sortcore_move(world, crowd[i], at.x, at.y, at.z));
            EXPECT_OK(sortcore_flip(world, crowd[i], frame % 2 == 0));
            groundAt(at, crowd[i]);
        }
        EXPECT_OK(sortcore_animate(world, world.find("hero"), frame % 4 == 0 ? "duck" : "idle"));
        EXPECT_OK(sortcore_advance(world, 30));
        EXPECT_EQ(world.state(load).holder, hero);
        EXPECT_GT(world.drawList().size(), 300U);
    }
    EXPECT_GT(before, 0U);
    EXPECT_EQ(support::heapUse().allocations, before);
}

TEST_F(CApi, ALoadThatRunsOutOfMemoryLeavesTheWorldAsItWas) {
    for (std::size_t nth = 1;; ++nth) {
        support::failAllocation(nth);
        const sortcore_result result = world.load(smallExport);
        support::failAllocation(0);
        if (result == SORTCORE_OK) {
            EXPECT_GT(nth, 100U);
            break;
        }
        ASSERT_EQ(world.find("hero"), hero);
#ifdef __MINGW32__
        // This C++ library reports a lack of memory in reading a fraction as a bad number.
        if (result == SORTCORE_BAD_EXPORT &&
            std::string_view(sortcore_error(world)).find("a number") != std::string_view::npos) {
            continue;
        }
#endif
        ASSERT_EQ(result, SORTCORE_OUT_OF_MEMORY) << nth << sortcore_error(world);
    }
}

TEST_F(CApi, RunningOutOfMemoryIsAnErrorUntilTheNextLoad) {
    int failures = 0;
    for (bool failed = true; failed; failures += failed ? 1 : 0) {
        reload();
        sortcore_object added = 0;
        const sortcore_sprite* sprites = nullptr;
        std::size_t count = 0;
        const sortcore_rect view{-50, -50, 99, 99};
        support::failAllocation(failures + 1);
        sortcore_add(world, "s/hero", 1, 0, 0, 0, &added);
        const sortcore_result result = sortcore_draw_list(world, &view, &sprites, &count);
        support::failAllocation(0);
        failed = result != SORTCORE_OK;
        ASSERT_EQ(sortcore_advance(world, 1), failed ? SORTCORE_OUT_OF_MEMORY : SORTCORE_OK);
    }
    EXPECT_GT(failures, 10);
}

} // namespace
} // namespace sortcore
