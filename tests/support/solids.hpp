#pragma once

#include <sortcore/look.hpp>

#include <functional>

/// This file makes shapes for tests and benchmarks. Each has its origin in the middle of its
/// footprint.
namespace support {

/// `height` returns the height of the column at (x, z), counted from the near left corner.
sortcore::Shape heightmap(int width, int depth, const std::function<int(int, int)>& height);

sortcore::Shape block(int width, int height, int depth);
sortcore::Shape cylinder(int width, int height, int depth);
/// The stairs rise away from the viewer.
sortcore::Shape stairs(int width, int steps, int rise, int run);
/// The ramp rises to the right.
sortcore::Shape ramp(int width, int height, int depth);
/// The wall runs away to the right, `run` pixels across for each one in depth.
sortcore::Shape slantedWall(int depth, int height, int thickness, int run = 1);
/// Makes a 2:1 isometric box whose sides run this far across to the left and to the right.
sortcore::Shape isometricBox(int left, int height, int right);

/// Returns a mask that covers exactly what the solid covers.
sortcore::Mask outlineOf(const sortcore::Shape& shape);
sortcore::Look lookOf(const sortcore::Shape& shape);

} // namespace support
