#pragma once

#include "import/vox/voxel_grid.hpp"

#include <functional>

namespace upstage::vox {

/// Says which voxels are neighbours: those that share a face, or all that touch.
enum class Connectivity : std::uint8_t { Faces, FacesEdgesAndCorners };

/// Clears the connected component of filled voxels that contains `seed`, and calls `visit` once
/// with each of its voxels. The seed must be filled.
void removeComponent(Grid& grid, Point seed, Connectivity connectivity,
                     const std::function<void(Point)>& visit);

} // namespace upstage::vox
