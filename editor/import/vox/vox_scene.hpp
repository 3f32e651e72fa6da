#pragma once

#include "import/vox/vox_file.hpp"

#include <span>

namespace upstage::vox {

/// A model where the scene graph puts it.
struct Instance {
    int model = 0;
    Transform transform;
    /// That of the nearest node above it that has one.
    QString name;
    bool hidden = false;
    /// False for the later frames of an animated shape.
    bool firstFrame = true;
};

/// In the order of the graph. Without a graph, each model once. Throws FileError.
std::vector<Instance> instancesOf(const File& file);

/// The smallest box round their voxels.
Extent extentOf(const File& file, std::span<const Instance> instances);
/// Their colours in that box. Later ones cover earlier ones.
Grid gridOf(const File& file, std::span<const Instance> instances, const Extent& extent);

} // namespace upstage::vox
