#pragma once

#include "import/imported.hpp"
#include "import/vox/voxel_grid.hpp"

namespace upstage::vox {

/// Lays a model's columns of voxels on the level's ground, each pixel (x, z) under one of them.
/// The sprite and the heightmap are both made from this, so they cannot disagree.
class Ground {
public:
    /// The model is turned clockwise, seen from above.
    Ground(const Extent& model, const VoxelOptions& options, int quarterTurns);

    int scale() const { return scale_; }
    /// The pixels under the box round the model.
    QRect area() const;

    /// A cell is a column of the turned model, counted right and away from its near left corner.
    QPoint cellAt(QPoint pixel) const;
    Point voxelOf(QPoint cell, int height) const;
    /// Whether, at the near corner of a cell, this pixel belongs to its side and not its front.
    bool isOnSide(QPoint pixel) const;

private:
    Extent model_;
    View view_;
    int scale_;
    int turns_;
    /// Pixels for a voxel's depth: half its width, but never so few that a row would vanish.
    int depth_;
    QSize cells_;
};

} // namespace upstage::vox
