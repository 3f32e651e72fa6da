#pragma once

#include "audit/input/run_control.hpp"
#include "audit/reach/free_space.hpp"
#include "audit/reach/reachable_heights.hpp"

#include <array>
#include <limits>
#include <map>
#include <span>

/// A flood fill over the free spans of the ground's pixels. It alternates between walking and
/// jumping from ledges, until neither reaches a new span.
namespace upstage::audit {

/// Finds every position that the actor can reach from its start by walking, jumping and falling.
class Reach {
public:
    /// `spaces` has one entry for each chunk. If the run is cancelled, the result is incomplete.
    Reach(const AuditInput& input, const ChunkGrid& chunks,
          std::vector<std::shared_ptr<const FreeSpace>> spaces, const RunControl& control = {});

    ReachableHeights heightsIn(int chunk) const;

private:
    static constexpr int unreached = std::numeric_limits<int>::min();

    /// One free span over one point, and the greatest height that the actor reaches in it.
    struct SpanState {
        sortcore::FreeSpan span;
        int top = unreached;
    };

    struct Place {
        QPoint point;
        int chunk = 0;
        SpanState* state = nullptr;
    };

    /// A jump that has arrived at `place`, with the limits on its height there.
    struct Jump {
        Place place;
        sortcore::JumpEnvelope envelope;
    };

    /// The heights and the new spans that a batch of jumps has reached.
    struct JumpResults {
        /// This is indexed like `states_`. It is empty for the chunks that no jump entered.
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
    /// The states of each chunk, in the order of its free spans.
    std::vector<std::vector<SpanState>> states_;
    /// For each open region that is not crossed yet, the points of chunks that border on it.
    std::map<int, std::vector<QPoint>> borders_;
    /// The places that are reached, but whose neighbours are not visited yet.
    std::vector<Place> frontier_;
};

} // namespace upstage::audit
