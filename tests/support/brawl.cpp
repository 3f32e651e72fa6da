#include "support/brawl.hpp"

#include "support/solids.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

namespace support {
namespace {

using sortcore::Shape;
using sortcore::Vec3;

constexpr std::array builds{"thug", "brute", "ninja", "boxer"};
constexpr std::array strides{"step-0", "step-1", "step-2", "step-3"};

void checkCall(sortcore_world* world, sortcore_result result) {
    if (result != SORTCORE_OK) {
        throw std::runtime_error(sortcore_error(world));
    }
}

/// Returns a round body with shoulders, and a head that leans by the pose.
Shape bodyShape(int width, int height, int depth, int lean) {
    return heightmap(width, depth, [=](int x, int z) {
        const int across = 2 * x + 1 - width;
        const int deep = (2 * z + 1 - depth) * width / depth;
        if (across * across + deep * deep > width * width) {
            return 0;
        }
        return std::abs(across - 2 * lean) < width / 2 ? height
                                                       : height * 3 / 4 - std::abs(across) / 3;
    });
}

} // namespace

void defineShape(sortcore_world* world, const char* prop, const char* animation, const Shape& shape,
                 std::int32_t role, int arms) {
    const auto [min, max] = shape.bounds();
    std::vector<std::uint16_t> heights;
    for (int z = max.z - 1; z >= min.z && max.y > min.y; --z) {
        for (int x = min.x; x < max.x; ++x) {
            heights.push_back(
                static_cast<std::uint16_t>(shape.topAt(x, z).value_or(min.y) - min.y));
        }
    }
    const sortcore::Mask mask = outlineOf(shape);
    const sortcore::Rect outline = mask.bounds();
    const sortcore_rect art{outline.left - arms, outline.top, outline.width() + 2 * arms,
                            outline.height()};
    std::vector<std::uint8_t> alpha;
    for (int row = 0; row < art.height; ++row) {
        const bool isArm = arms > 0 && row > art.height / 4 && row < art.height / 2;
        for (int column = 0; column < art.width; ++column) {
            // A shadow fades toward its rim.
            const int rim = std::abs(2 * column + 1 - art.width) * 100 / art.width +
                            std::abs(2 * row + 1 - art.height) * 100 / art.height;
            const bool covered = isArm || mask.covers({art.x + column, art.y + row});
            alpha.push_back(static_cast<std::uint8_t>(role == SORTCORE_ROLE_SHADOW
                                                          ? std::clamp(2 * (140 - rim), 0, 128)
                                                      : covered ? 255
                                                                : 0));
        }
    }
    const sortcore_part part{
        .solid = {{min.x, min.y, min.z}, {max.x - min.x, max.y - min.y, max.z - min.z}},
        .heights = heights.empty() ? nullptr : heights.data(),
        .art = art,
        .alpha = alpha.data()};
    const std::array<sortcore_socket, 2> sockets{{{"grip", {max.x, max.y / 2, 0}}, {"feet"}}};
    const sortcore_definition definition{&part, 1, sockets.data(), sockets.size(), role};
    checkCall(world, sortcore_redefine(world, prop, animation, &definition));
}

Arena::Arena() : world_(sortcore_create(), sortcore_destroy) {
    std::int32_t layer = 0;
    checkCall(world(), sortcore_add_layer(world(), SORTCORE_SORT_GRAPH, &layer));
    const std::array<const char*, 5> kinds{"crate", "post", "stairs", "wall", "ramp"};
    const std::array shapes{block(22, 18, 14), cylinder(10, 70, 6), stairs(36, 4, 5, 6),
                            slantedWall(30, 40, 6, 2), ramp(40, 20, 18)};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        defineShape(world(), kinds[kind], "", shapes[kind], SORTCORE_ROLE_SCENERY);
    }
    for (int row = -5; row < 5; ++row) {
        for (int column = -20; column < 20; ++column) {
            // Compilers differ in the order of a call's arguments, so the place is drawn first.
            const Vec3 at{column * 90 + 45 + random_.between(-8, 8), 0,
                          row * 44 + 22 + random_.between(-4, 4)};
            add(random_.pick(kinds), at);
        }
    }
    add("post", {3, 0, 1});
    add("crate", {-20, 0, -4});

    for (int build = 0; build < std::ssize(builds); ++build) {
        for (int stride = 0; stride < std::ssize(strides); ++stride) {
            defineShape(
                world(), builds[build], strides[stride],
                bodyShape(14 + 3 * build, 44 + 4 * build + stride % 2, 6 + build, stride - 2),
                SORTCORE_ROLE_CHARACTER, 6 + 2 * stride);
        }
        defineShape(world(), builds[build], "down", cylinder(44, 7, 12), SORTCORE_ROLE_CHARACTER);
    }
    defineShape(world(), "pipe", "", block(3, 24, 2), SORTCORE_ROLE_SCENERY);
    defineShape(world(), "shadow", "", block(28, 0, 8), SORTCORE_ROLE_SHADOW);
    defineShape(world(), "spark", "", block(6, 6, 0), SORTCORE_ROLE_EFFECT);
}

std::span<const sortcore_sprite> Arena::draw() const {
    const sortcore_rect view{-480, -300, 960, 540};
    const sortcore_sprite* sprites = nullptr;
    std::size_t count = 0;
    checkCall(world(), sortcore_draw_list(world(), &view, &sprites, &count));
    return {sprites, count};
}

sortcore_object Arena::add(const char* prop, Vec3 at) const {
    sortcore_object object = 0;
    checkCall(world(), sortcore_add(world(), prop, 0, at.x, at.y, at.z, &object));
    return object;
}

void Arena::addFighters(int count, int spread) {
    for (int index = 0; index < count; ++index) {
        Fighter fighter{
            .prop = builds[index % builds.size()],
            .home = {random_.between(-440, 440), 0, random_.between(-200, 200)},
            .goal = {random_.between(-spread, spread), 0, random_.between(-spread / 2, spread / 2)},
            .phase = random_.between(0, 599)};
        fighter.object = add(fighter.prop, fighter.home);
        checkCall(world(), sortcore_attach(world(), add("shadow", {}), fighter.object, "feet"));
        if (index % 5 == 0) {
            checkCall(world(), sortcore_attach(world(), add("pipe", {}), fighter.object, "grip"));
        }
        fighters_.push_back(fighter);
    }
    draw();
}

void Arena::moveFighters(int frame, int percent) {
    for (const Fighter& fighter : fighters_) {
        const int time = frame + fighter.phase;
        const int leap = time % 200;
        const bool isDown = time % 600 >= 570;
        const Vec3 way = fighter.goal - fighter.home;
        const Vec3 sway{std::abs(time % 16 - 8) - 4, std::max(0, leap * (30 - leap) / 5),
                        std::abs(time / 3 % 8 - 4) - 2};
        const Vec3 at = fighter.home + Vec3{way.x * percent / 100, 0, way.z * percent / 100} + sway;
        checkCall(world(), sortcore_move(world(), fighter.object, at.x, at.y, at.z));
        checkCall(world(), sortcore_flip(world(), fighter.object, at.x > 0));
        checkCall(world(), sortcore_animate(world(), fighter.object,
                                            isDown ? "down" : strides[time / 6 % strides.size()]));
    }
}

std::span<const sortcore_sprite> Brawl::playFrame(int frame) {
    moveFighters(frame, std::min({frame * 100 / 120, (frames - frame) * 100 / 120, 100}));
    checkCall(world(), sortcore_advance(world(), 16));
    return draw();
}

Burst::Burst(int effects) : sparks_(effects) {
    for (Spark& spark : sparks_) {
        spark.speed = {random().between(-60, 60), random().between(0, 70),
                       random().between(-24, 24)};
    }
    addFighters(12, 40);
    moveFighters(0, 100);
    draw();
}

std::span<const sortcore_sprite> Burst::playFrame(int frame) {
    constexpr Vec3 spot{0, 30, 0};
    moveFighters(frame, 100);
    for (Spark& spark : sparks_) {
        const Vec3 at =
            spot + Vec3{spark.speed.x * frame / 16, (spark.speed.y - 2 * frame) * frame / 16,
                        spark.speed.z * frame / 16};
        if (frame == 0) {
            spark.object = add("spark", at);
        } else if (frame + 1 < frames) {
            checkCall(world(), sortcore_move(world(), spark.object, at.x, std::max(at.y, 0), at.z));
        } else {
            checkCall(world(), sortcore_remove(world(), spark.object));
        }
    }
    checkCall(world(), sortcore_advance(world(), 16));
    return draw();
}

} // namespace support
