#include "audit/reach/reach.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <span>
#include <tuple>
#include <utility>

namespace upstage::audit {
namespace {

constexpr std::array<QPoint, 8> allDirections{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
constexpr std::size_t jumpsPerThread = 1'000;
/// An actor that is placed inside an obstacle starts at the nearest free point within this radius.
constexpr int startRadius = 48;

} // namespace

Reach::Reach(const AuditInput& input, const ChunkGrid& chunks,
             std::vector<std::shared_ptr<const FreeSpace>> spaces, const RunControl& control)
    : input_(input), chunks_(chunks), spaces_(std::move(spaces)) {
    Q_ASSERT(std::ssize(spaces_) == chunks.count());
    for (int chunk = 0; chunk < chunks.count(); ++chunk) {
        std::vector<SpanState>& states = states_.emplace_back(spaces_[chunk]->spans.size());
        std::ranges::transform(spaces_[chunk]->spans, states.begin(),
                               [](sortcore::FreeSpan span) { return SpanState{span}; });
        const QRect area = chunks.areaOf(chunk) & input.ground();
        for (const QPoint direction : straightDirections) {
            // No obstacle touches a side of a chunk that faces open ground, so one point can
            // represent the whole side.
            const QPoint border =
                direction.x() + direction.y() > 0 ? area.bottomRight() : area.topLeft();
            if (input.ground().contains(border + direction) &&
                chunks.chunkAt(border + direction) < 0) {
                borders_[chunks.openRegionAt(border + direction)].push_back(border);
            }
        }
    }
    for (placeAtStart(); !frontier_.empty() && !control.cancelled();) {
        std::vector<Jump> jumps;
        walk(jumps);
        followAllJumps(std::move(jumps), control);
    }
}

/// Visits nothing outside the ground, or on open ground.
template <typename Visit>
void Reach::forEachSpanAt(QPoint point, Visit visit) {
    if (const int chunk = chunks_.chunkAt(point); chunk >= 0) {
        const std::uint32_t* start = &spaces_[chunk]->starts[FreeSpace::indexOf(point)];
        for (std::uint32_t span = start[0]; span < start[1]; ++span) {
            visit(Place{point, chunk, &states_[chunk][span]});
        }
    }
}

template <std::size_t Count, typename Visit>
void Reach::forEachNeighbour(const Place& from, const std::array<QPoint, Count>& directions,
                             Visit visit) {
    const std::uint32_t* own = &spaces_[from.chunk]->starts[FreeSpace::indexOf(from.point)];
    SpanState* first = states_[from.chunk].data();
    const unsigned x = from.point.x() & (chunkSize - 1);
    const unsigned z = from.point.y() & (chunkSize - 1);
    for (const QPoint direction : directions) {
        if (((x + direction.x()) | (z + direction.y())) >= chunkSize) {
            forEachSpanAt(from.point + direction, visit);
            continue;
        }
        const std::uint32_t* start = own + direction.y() * chunkSize + direction.x();
        for (SpanState* state = first + start[0]; state != first + start[1]; ++state) {
            visit(Place{from.point + direction, from.chunk, state});
        }
    }
}

void Reach::placeAtStart() {
    const Vec3 start = input_.start();
    const QRect ground = input_.ground();
    const QPoint origin(std::clamp(start.x, ground.left(), ground.right()),
                        std::clamp(start.z, ground.top(), ground.bottom()));
    if (chunks_.chunkAt(origin) < 0) {
        crossOpenRegion(origin);
        return;
    }
    std::optional<Place> best;
    const auto distance = [&](const Place& place) {
        const int climb = place.state->span.floor - start.y;
        return std::tuple(climb > input_.limits().step, (place.point - origin).manhattanLength(),
                          climb);
    };
    for (int z = -startRadius; z <= startRadius; ++z) {
        for (int x = -startRadius; x <= startRadius; ++x) {
            if (const QPoint point = origin + QPoint(x, z); chunks_.chunkAt(point) >= 0) {
                forEachSpanAt(point, [&](const Place& place) {
                    if (place.state->span.ceiling >= start.y &&
                        (!best || distance(place) < distance(*best))) {
                        best = place;
                    }
                });
            }
        }
    }
    markStanding(best.value());
}

/// Records that the actor can stand in this place, and so can also jump there.
void Reach::markStanding(const Place& place) {
    if (int& top = place.state->top; top == unreached) {
        top = input_.limits().envelopeFrom(place.state->span.floor).apex;
        frontier_.push_back(place);
    }
}

/// Reaches every chunk that borders on the open region at `point`.
void Reach::crossOpenRegion(QPoint point) {
    if (const auto region = borders_.extract(chunks_.openRegionAt(point))) {
        for (const QPoint border : region.mapped()) {
            const int chunk = chunks_.chunkAt(border);
            markStanding({border, chunk,
                          &states_[chunk][spaces_[chunk]->starts[FreeSpace::indexOf(border)]]});
        }
    }
}

/// Floods all places that steps and jumps on the spot lead to. Adds a jump for each ledge.
void Reach::walk(std::vector<Jump>& jumps) {
    const sortcore::WalkLimits limits = input_.limits();
    while (!frontier_.empty()) {
        const Place place = frontier_.back();
        frontier_.pop_back();
        const sortcore::FreeSpan here = place.state->span;
        bool ledge = false;
        forEachNeighbour(place, straightDirections, [&](const Place& next) {
            const SpanState& state = *next.state;
            if ((state.top == unreached || state.span.floor < here.floor) &&
                canEnter(here, state.span, here.floor + limits.maxClimb())) {
                ledge |= state.span.floor < here.floor;
                markStanding(next);
            }
        });
        for (const QPoint direction : straightDirections) {
            const QPoint beyond = place.point + direction;
            if (!borders_.empty() && !chunks_.areaOf(place.chunk).contains(beyond) &&
                input_.ground().contains(beyond) && chunks_.chunkAt(beyond) < 0) {
                crossOpenRegion(beyond);
            }
        }
        if (ledge) {
            jumps.push_back({place, limits.envelopeFrom(here.floor)});
        }
    }
}

/// Jumps do not depend on each other, so each thread follows those from one strip of the level.
void Reach::followAllJumps(std::vector<Jump> jumps, const RunControl& control) {
    const bool wide = input_.ground().width() > input_.ground().height();
    std::ranges::sort(jumps, {}, [=](const Jump& one) {
        return wide ? one.place.point.x() : one.place.point.y();
    });
    const std::size_t batches =
        std::min<std::size_t>(control.threadCount(), jumps.size() / jumpsPerThread + 1);
    std::vector<JumpResults> results(batches);
    control.parallelFor(static_cast<int>(batches), [&](int batch) {
        results[batch] = followJumps({jumps.data() + jumps.size() * batch / batches,
                                      jumps.data() + jumps.size() * (batch + 1) / batches});
    });
    for (const JumpResults& reached : results) {
        std::ranges::for_each(reached.landings, [&](const Place& place) { markStanding(place); });
        for (std::size_t chunk = 0; chunk < reached.tops.size(); ++chunk) {
            for (std::size_t span = 0; span < reached.tops[chunk].size(); ++span) {
                states_[chunk][span].top =
                    std::max(states_[chunk][span].top, reached.tops[chunk][span]);
            }
        }
    }
}

/// Follows the jumps in order of how far they can still go, the farthest first. A jump that arrives
/// at a place later then only matters if it is higher there, so one height for each place is
/// enough. This only reads `states_`, so several threads may call it at once.
Reach::JumpResults Reach::followJumps(std::span<Jump> jumps) {
    std::ranges::stable_sort(jumps, std::greater(),
                             [](const Jump& jump) { return jump.envelope.slope; });
    JumpResults reached{std::vector<std::vector<int>>(states_.size())};
    const sortcore::WalkLimits limits = input_.limits();
    std::deque<Jump> queue;
    for (auto nextStart = jumps.begin(); nextStart != jumps.end() || !queue.empty();) {
        const bool takeStart =
            queue.empty() ||
            (nextStart != jumps.end() && nextStart->envelope.slope > queue.front().envelope.slope);
        const Jump jump = takeStart ? *nextStart++ : queue.front();
        if (!takeStart) {
            queue.pop_front();
        }
        const sortcore::FreeSpan here = jump.place.state->span;
        const sortcore::JumpEnvelope envelope = jump.envelope.afterOnePixel();
        const int height = envelope.maxHeight();
        forEachNeighbour(jump.place, allDirections, [&](const Place& next) {
            std::vector<int>& tops = reached.tops[next.chunk];
            if (tops.empty()) {
                tops.resize(states_[next.chunk].size(), unreached);
            }
            int& known = tops[next.state - states_[next.chunk].data()];
            if (height <= known || !canEnter(here, next.state->span, height)) {
                return;
            }
            if (std::exchange(known, height) == unreached && next.state->top == unreached) {
                reached.landings.push_back(next);
            }
            // Once a jump has sunk this low, a new jump from the floor beneath it goes farther.
            if (height > limits.envelopeFrom(next.state->span.floor).apex) {
                queue.push_back({next, envelope});
            }
        });
    }
    return reached;
}

ReachableHeights Reach::heightsIn(int chunk) const {
    ReachableHeights heights;
    heights.area_ = chunks_.areaOf(chunk);
    const QRect padded = heights.area_.adjusted(-1, -1, 1, 1);
    for (int z = padded.top(); z <= padded.bottom(); ++z) {
        for (int x = padded.left(); x <= padded.right(); ++x) {
            heights.starts_.push_back(static_cast<std::uint32_t>(heights.ranges_.size()));
            const int owner = heights.area_.contains(x, z) ? chunk : chunks_.chunkAt({x, z});
            if (owner < 0) {
                continue;
            }
            const FreeSpace& space = *spaces_[owner];
            const int index = FreeSpace::indexOf({x, z});
            for (std::uint32_t span = space.starts[index]; span < space.starts[index + 1]; ++span) {
                if (const int top = states_[owner][span].top; top != unreached) {
                    Q_ASSERT(top >= space.spans[span].floor);
                    heights.ranges_.push_back(
                        {space.spans[span].floor, std::min(top, space.spans[span].ceiling)});
                }
            }
        }
    }
    heights.starts_.push_back(static_cast<std::uint32_t>(heights.ranges_.size()));
    return heights;
}

} // namespace upstage::audit
