#pragma once

#include "import/vox/voxel_grid.hpp"

#include <QString>

namespace upstage::vox {

/// Says which part of a prop each voxel of a model belongs to.
struct Division {
    struct Part {
        /// The name is empty if there is only one part.
        QString name;
        Extent extent;
    };

    std::vector<Part> parts;
    /// For each voxel, the index of its part plus one.
    Grid owners;
};

Division undivided(const Grid& model);

/// Divides a model that a character can walk under, because a heightmap has no overhangs. It cuts
/// horizontally at the floor and the ceiling of that space. The voxels between the cuts separate
/// into posts and walls. Walls are cut at their corners, so that no character is both behind and in
/// front of one part.
Division divided(const Grid& model);

} // namespace upstage::vox
