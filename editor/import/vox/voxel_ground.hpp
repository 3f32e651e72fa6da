#pragma once

#include "import/imported.hpp"
#include "import/vox/voxel_grid.hpp"

namespace upstage::vox {

/// Maps each pixel (x, z) of the level's ground to one column of a model's voxels. The sprite and
/// the heightmap are both made from this, so they cannot disagree.
class Ground {
public:
    /// The model is turned clockwise, seen from above.
    Ground(const Extent& model, const VoxelOptions& options, int quarterTurns);

    int scale() const { return scale_; }
    /// Returns the ground pixels under the model's bounding box.
    QRect area() const;

    /// Returns the cell at a pixel. A cell is a column of the turned model, counted right and away
    /// from its near left corner.
    QPoint cellAt(QPoint pixel) const;
    Point voxelOf(QPoint cell, int height) const;
    /// Returns whether a pixel at the near corner of a cell belongs to its side and not to its
    /// front.
    bool isOnSide(QPoint pixel) const;

private:
    Extent model_;
    View view_;
    int scale_;
    int turns_;
    /// The depth of a voxel in pixels. It is half the width, rounded up so that no row vanishes.
    int depth_;
    QSize cells_;
};

} // namespace upstage::vox
