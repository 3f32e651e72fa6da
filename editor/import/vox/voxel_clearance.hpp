#pragma once

#include "import/vox/voxel_grid.hpp"

#include <compare>
#include <optional>

/// Where a model leaves space for a figure that is three voxels across.
namespace upstage::vox {

/// The heights between which there is air.
struct Clearance {
    int floor = 0;
    int ceiling = 0;

    friend auto operator<=>(const Clearance&, const Clearance&) = default;
};

/// The commonest room under the model's voxels that a figure of height `headroom` can get to from
/// outside. The gap under a car, the brim of a hat and a sealed hollow are none.
std::optional<Clearance> clearanceUnder(const Grid& model, int headroom);

/// Whether a figure can stand on the ground inside the box round the model.
bool hasSpaceInsideBounds(const Grid& model);

} // namespace upstage::vox
