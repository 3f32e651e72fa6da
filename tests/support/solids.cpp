#include "support/solids.hpp"

#include <sortcore/depth_buffer.hpp>

namespace support {

using namespace sortcore;

Shape heightmap(int width, int depth, const std::function<int(int, int)>& height) {
    std::vector<std::uint16_t> heights;
    for (int z = depth - 1; z >= 0; --z) {
        for (int x = 0; x < width; ++x) {
            heights.push_back(static_cast<std::uint16_t>(height(x, z)));
        }
    }
    return Shape::heightmap(heights, width, {width / 2, depth - depth / 2});
}

Shape block(int width, int height, int depth) {
    return Shape::box({-width / 2, 0, -depth / 2}, {width, height, depth});
}

Shape cylinder(int width, int height, int depth) {
    return heightmap(width, depth, [=](int x, int z) {
        const int across = (2 * x + 1 - width) * depth;
        const int along = (2 * z + 1 - depth) * width;
        return across * across + along * along <= width * width * depth * depth ? height : 0;
    });
}

Shape stairs(int width, int steps, int rise, int run) {
    return heightmap(width, steps * run, [=](int, int z) { return (z / run + 1) * rise; });
}

Shape ramp(int width, int height, int depth) {
    return heightmap(width, depth, [=](int x, int) { return 1 + x * height / width; });
}

Shape slantedWall(int depth, int height, int thickness, int run) {
    return heightmap((depth - 1) * run + thickness, depth, [=](int x, int z) {
        return x >= z * run && x < z * run + thickness ? height : 0;
    });
}

Shape isometricBox(int left, int height, int right) {
    return heightmap(left + right, (left + right) / 2, [=](int x, int z) {
        const int across = 2 * (x - left) + 1;
        const int up = 4 * z + 2;
        const bool inside =
            up >= across && up - across < 4 * left && up >= -across && up + across < 4 * right;
        return inside ? height : 0;
    });
}

Mask outlineOf(const Shape& shape) {
    const auto [min, max] = shape.bounds();
    const Rect area{min.x, -(max.y + max.z), max.x, -(min.y + min.z)};
    std::vector<std::uint8_t> alpha;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            alpha.push_back(surfaceDepth(shape, {}, {x, y}) ? 255 : 0);
        }
    }
    return Mask::fromAlpha(alpha, {area.width(), area.height()}, area.width(),
                           {-area.left, -area.top});
}

Look lookOf(const Shape& shape) {
    return {shape, outlineOf(shape)};
}

} // namespace support
