/// Does through the C API what web.mjs does through the npm package, and prints the same JSON.
#include <sortcore.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <span>
#include <utility>
#include <vector>

namespace {

constexpr int objectCount = 100'000;
constexpr int frameCount = 200;
constexpr std::array boxNames{"a", "b", "c", "d"};

/// Implements the minimal standard generator of Park and Miller.
int randomBelow(std::int64_t& seed, int limit) {
    seed = seed * 48'271 % 0x7FFF'FFFF;
    return static_cast<int>(seed % limit);
}

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

} // namespace

int main() {
    sortcore_world* world = sortcore_create();
    std::int32_t layer = 0;
    sortcore_add_layer(world, SORTCORE_SORT_GRAPH, &layer);
    for (int kind = 0; kind < std::ssize(boxNames); ++kind) {
        const sortcore_vec3 size{16 + 8 * kind, 48 - 8 * kind, 8 + 2 * kind};
        const sortcore_part part{.solid = {{}, size},
                                 .art = {0, -size.y - size.z, size.x, size.y + size.z}};
        sortcore_define(world, boxNames[kind], "", &part, 1, nullptr, 0);
    }
    std::int64_t seed = 1;
    std::int64_t checksum = 0;
    const auto draw = [&] {
        const sortcore_rect view{0, -1080, 1920, 1080};
        const sortcore_sprite* sprites = nullptr;
        std::size_t count = 0;
        sortcore_draw_list(world, &view, &sprites, &count);
        for (const sortcore_sprite& sprite : std::span(sprites, count)) {
            checksum = (checksum * 3 + sprite.at.x - sprite.at.y) & 0xFF'FFFF;
        }
    };
    const auto placeOf = [](int index) { return std::pair(index % 250 * 36, index / 250 * 20); };
    std::vector<sortcore_object> objects(objectCount);
    const double cold = millisecondsOf([&] {
        for (int index = 0; index < objectCount; ++index) {
            const auto [x, z] = placeOf(index);
            const char* name = boxNames[randomBelow(seed, 4)];
            sortcore_add(world, name, layer, x + randomBelow(seed, 9), 0, z, &objects[index]);
        }
        draw();
    });
    const double frames = millisecondsOf([&] {
        for (int frame = 0; frame < frameCount; ++frame) {
            for (int moved = 0; moved < objectCount / 100; ++moved) {
                const int index = randomBelow(seed, objectCount);
                const auto [x, z] = placeOf(index);
                sortcore_move(world, objects[index], x + randomBelow(seed, 9), 0, z);
            }
            sortcore_advance(world, 16);
            draw();
        }
    });
    std::printf(R"({"cold": %f, "frame": %f, "checksum": %d})", cold, frames / frameCount,
                static_cast<int>(checksum));
    sortcore_destroy(world);
}
