#pragma once

#include "audit/input/run_control.hpp"
#include "audit/reach/free_space.hpp"
#include "audit/reach/reachable_heights.hpp"

#include <limits>

namespace upstage::audit {

/// Every position that the actor can get to from its start, by walking, jumping and falling.
class Reach {
public:
    /// There is a room for each plot. If the work is cancelled, the result is incomplete.
    Reach(const AuditInput& input, const ChunkGrid& chunks,
          std::vector<std::shared_ptr<const FreeSpace>> spaces, const RunControl& control = {});

    ReachableHeights heightsIn(int chunk) const;

private:
    static constexpr int unreached = std::numeric_limits<int>::min();

    /// One gap over one point, and the greatest height at which the actor can be in it.
    struct SpanState {
        Gap gap;
        int top = unreached;
    };

    struct Place {
        QPoint point;
        int chunk = 0;
        SpanState* state = nullptr;
    };

    /// A jump that has got as far as `place`, and can be no higher there than either number.
    struct Jump {
        Place place;
        int apex = 0;
        int fallLimit = 0;
    };

    /// What some flights came to.
    struct JumpResults {
        /// Like `slots_`, but empty for the plots that none entered.
        std::vector<std::vector<int>> tops;
        std::vector<Place> landings;
    };

    template <typename Visit>
    void forEachSpanAt(QPoint point, Visit visit);
    template <std::size_t Count, typename Visit>
    void forEachNeighbour(const Place& from, const std::array<QPoint, Count>& directions,
                          Visit visit);
    void placeAtStart();
    void markStanding(const Place& place);
    void crossOpenRegion(QPoint point);
    void walk(std::vector<Jump>& jumps);
    void followAllJumps(std::vector<Jump> jumps, const RunControl& control);
    JumpResults followJumps(std::span<Jump> jumps);

    const AuditInput& input_;
    const ChunkGrid& chunks_;
    std::vector<std::shared_ptr<const FreeSpace>> spaces_;
    /// By plot, in the order of its room's gaps.
    std::vector<std::vector<SpanState>> states_;
    /// The points of plots that border on each piece of open ground that is yet to be crossed.
    std::map<int, std::vector<QPoint>> borders_;
    /// Reached, and not yet walked on from.
    std::vector<Place> frontier_;
};

} // namespace upstage::audit
