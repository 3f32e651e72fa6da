#pragma once

#include <sortcore/look.hpp>

#include <functional>

/// Shapes for tests and benchmarks. Each has its origin in the middle of its footprint.
namespace support {

/// `height` gives the column at (x, z), counted from the near left corner.
sortcore::Shape heightmap(int width, int depth, const std::function<int(int, int)>& height);

sortcore::Shape block(int width, int height, int depth);
sortcore::Shape cylinder(int width, int height, int depth);
/// Rises away from the viewer.
sortcore::Shape stairs(int width, int steps, int rise, int run);
/// Rises to the right.
sortcore::Shape ramp(int width, int height, int depth);
/// Runs away to the right, `run` pixels across for each one in depth.
sortcore::Shape slantedWall(int depth, int height, int thickness, int run = 1);
/// A 2:1 isometric box whose sides run this far across to the left and to the right.
sortcore::Shape isometricBox(int left, int height, int right);

/// Art that covers just what the solid does.
sortcore::Mask outlineOf(const sortcore::Shape& shape);
sortcore::Look lookOf(const sortcore::Shape& shape);

} // namespace support
