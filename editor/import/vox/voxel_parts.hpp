#pragma once

#include "import/vox/voxel_grid.hpp"

#include <QString>

namespace upstage::vox {

struct Division {
    struct Part {
        /// Empty for the only part.
        QString name;
        Extent extent;
    };

    std::vector<Part> parts;
    /// For each voxel, the index of its part plus one.
    Grid owners;
};

Division undivided(const Grid& model);

/// A heightmap has no overhangs, so a model that a figure can walk under is cut level at the floor
/// and the ceiling of that room. What stands between them falls apart into posts and walls, and
/// walls are cut at their corners, so that no figure is both behind and in front of one part.
Division divided(const Grid& model);

} // namespace upstage::vox
