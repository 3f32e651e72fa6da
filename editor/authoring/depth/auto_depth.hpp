#pragma once

#include "model/level.hpp"
#include "scene/image_cache.hpp"

#include <QSet>

#include <functional>

/// Gives a painted map depth, and changes no pixel of it. docs/import.md has the method.
namespace upstage {

/// It is told how far the work has come, and returns false to stop it.
using DepthProgress = std::function<bool(int done, int total)>;

struct AutoDepthOptions {
    /// The key of the level's prop set that takes the props of joined tiles.
    QString thingSet;
    /// The designer's own joins. Their tiles are left where they are.
    std::vector<TileProp> reserved;
    /// For each layer, whether the designer says that it holds what stands. It may be empty.
    std::vector<bool> standing;
};

/// `level` is flat, and has its prop sets. What stands moves to graph layers above the ground, and
/// its props get shapes. If it is stopped, the level stays as it was.
void giveDepth(Level& level, const AutoDepthOptions& options, const ImageCache& images,
               const DepthProgress& progress = {});

} // namespace upstage
