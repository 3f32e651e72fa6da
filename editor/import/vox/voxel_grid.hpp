#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace upstage::vox {

/// A point on MagicaVoxel's axes: right, away and up.
using Point = std::array<int, 3>;

/// A box from `min` up to, but not including, `max`.
struct Extent {
    Point min{};
    Point max{};

    bool empty() const { return min[0] >= max[0]; }
    int length(int axis) const { return max[axis] - min[axis]; }
    /// Returns a double, because the box around a scattered scene would overflow an integer.
    double volume() const { return 1.0 * length(0) * length(1) * length(2); }

    bool contains(Point p) const {
        return p[0] >= min[0] && p[0] < max[0] && p[1] >= min[1] && p[1] < max[1] &&
               p[2] >= min[2] && p[2] < max[2];
    }

    void include(Point p) {
        const bool first = empty();
        for (int axis = 0; axis < 3; ++axis) {
            min[axis] = first ? p[axis] : std::min(min[axis], p[axis]);
            max[axis] = first ? p[axis] + 1 : std::max(max[axis], p[axis] + 1);
        }
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (int y = min[1]; y < max[1]; ++y) {
            for (int x = min[0]; x < max[0]; ++x) {
                for (int z = min[2]; z < max[2]; ++z) {
                    visit(Point{x, y, z});
                }
            }
        }
    }
};

/// Stores a byte for each voxel of a box. 0 means empty, and everything outside is empty.
class Grid {
public:
    explicit Grid(const Extent& extent)
        : extent_(extent), values_(static_cast<std::size_t>(extent.volume())) {}

    const Extent& extent() const { return extent_; }
    std::uint8_t at(Point p) const { return extent_.contains(p) ? values_[indexOf(p)] : 0; }
    void set(Point p, std::uint8_t value) {
        Q_ASSERT(extent_.contains(p));
        values_[indexOf(p)] = value;
    }

private:
    std::size_t indexOf(Point p) const {
        const std::size_t row = p[1] - extent_.min[1];
        return (row * extent_.length(0) + (p[0] - extent_.min[0])) * extent_.length(2) +
               (p[2] - extent_.min[2]);
    }

    Extent extent_;
    std::vector<std::uint8_t> values_;
};

} // namespace upstage::vox
