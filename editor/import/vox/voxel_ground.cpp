#include "import/vox/voxel_ground.hpp"

namespace upstage::vox {
namespace {

int dividedDown(int value, int by) {
    return (value < 0 ? value - by + 1 : value) / by;
}

} // namespace

Ground::Ground(const Extent& model, const VoxelOptions& options, int quarterTurns)
    : model_(model), view_(options.view), scale_(options.scale), turns_(quarterTurns),
      depth_((options.scale + 1) / 2),
      cells_(model.length(quarterTurns % 2), model.length(1 - quarterTurns % 2)) {
    Q_ASSERT(quarterTurns >= 0 && quarterTurns < 4);
    Q_ASSERT(options.scale >= 1 && options.scale <= maxVoxelScale);
}

QRect Ground::area() const {
    const int width = cells_.width() * scale_;
    if (view_ == View::Isometric) {
        const int left = cells_.height() * scale_;
        return {-left, 0, left + width, (left + width + 1) / 2};
    }
    const int depth = cells_.height() * depth_;
    return {0, 0, width + (view_ == View::Oblique ? depth - 1 : 0), depth};
}

QPoint Ground::cellAt(QPoint pixel) const {
    const int x = pixel.x();
    const int z = pixel.y();
    if (view_ == View::Isometric) {
        // At an odd scale the pixels' centres would favour every other cell.
        return {dividedDown(2 * z + x + 1, 2 * scale_),
                dividedDown(2 * z - x + scale_ % 2, 2 * scale_)};
    }
    return {dividedDown(view_ == View::Oblique ? x - z : x, scale_), dividedDown(z, depth_)};
}

Point Ground::voxelOf(QPoint cell, int height) const {
    const QPoint opposite(cells_.width() - 1 - cell.x(), cells_.height() - 1 - cell.y());
    const QPoint own = turns_ == 0   ? cell
                       : turns_ == 1 ? QPoint(opposite.y(), cell.x())
                       : turns_ == 2 ? opposite
                                     : QPoint(cell.y(), opposite.x());
    return {model_.min[0] + own.x(), model_.min[1] + own.y(), height};
}

bool Ground::isOnSide(QPoint pixel) const {
    const QPoint cell = cellAt(pixel);
    return view_ == View::Isometric && pixel.x() < (cell.x() - cell.y()) * scale_;
}

} // namespace upstage::vox
