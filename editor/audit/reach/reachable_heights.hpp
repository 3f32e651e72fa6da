#pragma once

#include "audit/reach/chunk_grid.hpp"
#include "model/geometry.hpp"

#include <array>
#include <optional>
#include <span>

/// The positions that the actor can reach in one chunk.
namespace upstage::audit {

inline constexpr std::array<QPoint, 4> straightDirections{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The heights that the actor can reach over one point. It stands at `floor`, and can rise up to
/// and including `top`.
struct HeightRange {
    int floor = 0;
    int top = 0;
};

/// The height ranges over each point of one chunk, and of a border of one pixel around it.
class ReachableHeights {
public:
    QRect area() const { return area_; }
    std::span<const HeightRange> rangesAt(QPoint point) const {
        Q_ASSERT(area_.adjusted(-1, -1, 1, 1).contains(point));
        const QPoint local = point - area_.topLeft() + QPoint(1, 1);
        const int index = local.y() * (chunkSize + 2) + local.x();
        return {ranges_.data() + starts_[index], ranges_.data() + starts_[index + 1]};
    }
    /// Returns the box around all positions, including both ends, or nothing if there are none.
    std::optional<sortcore::Box> bounds() const;
    /// Finds the positions that the actor reaches by walking one pixel, while it rises or sinks by
    /// at most one.
    void findSteps(Vec3 from, std::vector<Vec3>& steps) const;
    std::size_t hash() const;

private:
    friend class Reach;

    QRect area_;
    /// The index of each point's first range, row by row. One more entry marks the end.
    std::vector<std::uint32_t> starts_;
    std::vector<HeightRange> ranges_;
};

} // namespace upstage::audit
