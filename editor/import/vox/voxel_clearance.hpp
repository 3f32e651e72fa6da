#pragma once

#include "import/vox/voxel_grid.hpp"

#include <compare>
#include <optional>

/// These functions find where a model has space for a character that is three voxels wide.
namespace upstage::vox {

/// The empty space between two heights.
struct Clearance {
    int floor = 0;
    int ceiling = 0;

    friend auto operator<=>(const Clearance&, const Clearance&) = default;
};

/// Returns the most common clearance under the model's voxels that a character of height `headroom`
/// can reach from outside. The space under a car or the brim of a hat does not count, nor does a
/// sealed hollow.
std::optional<Clearance> clearanceUnder(const Grid& model, int headroom);

/// Returns whether a character can stand on the ground inside the model's bounding box.
bool hasSpaceInsideBounds(const Grid& model);

} // namespace upstage::vox
