#pragma once

#include "audit/reach/chunk_grid.hpp"
#include "model/geometry.hpp"

#include <array>
#include <optional>
#include <span>

namespace upstage::audit {

inline constexpr std::array<QPoint, 4> straightDirections{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The heights at which the actor can be over one point, from where it stands up to `top`.
struct HeightRange {
    int floor = 0;
    int top = 0;
};

/// Where the actor can be on one plot, and on the points just round it.
class ReachableHeights {
public:
    QRect area() const { return area_; }
    std::span<const HeightRange> rangesAt(QPoint point) const {
        Q_ASSERT(area_.adjusted(-1, -1, 1, 1).contains(point));
        const QPoint local = point - area_.topLeft() + QPoint(1, 1);
        const int index = local.y() * (chunkSize + 2) + local.x();
        return {ranges_.data() + starts_[index], ranges_.data() + starts_[index + 1]};
    }
    /// Round all positions, ends included. Nothing if there are none.
    std::optional<sortcore::Box> bounds() const;
    /// The places that the actor walks to by moving one pixel, and rising or sinking at most one.
    void findSteps(Vec3 from, std::vector<Vec3>& steps) const;
    std::size_t hash() const;

private:
    friend class Reach;

    QRect area_;
    std::vector<std::uint32_t> starts_;
    std::vector<HeightRange> ranges_;
};

} // namespace upstage::audit
