#pragma once

#include "import/vox/vox_file.hpp"

#include <span>

namespace upstage::vox {

/// A model at the place that the scene graph gives it.
struct Instance {
    int model = 0;
    Transform transform;
    /// The name of the nearest node above it that has a name.
    QString name;
    bool hidden = false;
    /// This is false for the later frames of an animated shape.
    bool firstFrame = true;
};

/// Returns the instances in the order of the scene graph. Without a graph, each model is one
/// instance. Throws FileError.
std::vector<Instance> instancesOf(const File& file);

/// Returns the bounding box of the instances' voxels.
Extent extentOf(const File& file, std::span<const Instance> instances);
/// Returns the colours of the voxels in that box. Later instances cover earlier ones.
Grid gridOf(const File& file, std::span<const Instance> instances, const Extent& extent);

} // namespace upstage::vox
