#include "audit/reach/reach.hpp"

#include <deque>

namespace upstage::audit {
namespace {

constexpr std::array<QPoint, 8> allHeadings{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
constexpr std::size_t leapsToAThread = 1'000;
/// An actor that was placed inside something starts beside it, if there is room this close.
constexpr int startRadius = 48;

/// Whether a body that can be as high as `top` in one gap gets into another beside it.
inline bool passes(const Gap& from, const Gap& to, int top) {
    return std::max(from.floor, to.floor) <= std::min(std::min(from.ceiling, to.ceiling), top);
}

} // namespace

Reach::Reach(const Stage& stage, const Plots& plots, std::vector<std::shared_ptr<const Room>> rooms,
             const Work& work)
    : stage_(stage), plots_(plots), rooms_(std::move(rooms)) {
    for (int plot = 0; plot < plots.count(); ++plot) {
        std::vector<Slot>& made = slots_.emplace_back(rooms_[plot]->gaps.size());
        std::ranges::transform(rooms_[plot]->gaps, made.begin(), [](Gap gap) { return Slot{gap}; });
        const QRect square = plots.squareOf(plot) & stage.ground();
        for (const QPoint heading : straightHeadings) {
            // Nothing stands on the side of a plot that faces open ground, so one point will do.
            const QPoint shore =
                heading.x() + heading.y() > 0 ? square.bottomRight() : square.topLeft();
            if (stage.ground().contains(shore + heading) && plots.plotAt(shore + heading) < 0) {
                shores_[plots.openingAt(shore + heading)].push_back(shore);
            }
        }
    }
    for (setOut(); !landed_.empty() && !work.cancelled();) {
        std::vector<Flight> leaps;
        walk(leaps);
        flyAll(std::move(leaps), work);
    }
}

/// Does nothing outside the ground, or on open ground.
template <typename Visit>
void Reach::forEachGapAt(QPoint point, Visit visit) {
    if (const int plot = plots_.plotAt(point); plot >= 0) {
        const std::uint32_t* start = &rooms_[plot]->starts[Room::indexOf(point)];
        for (std::uint32_t gap = start[0]; gap < start[1]; ++gap) {
            visit(Place{point, plot, &slots_[plot][gap]});
        }
    }
}

template <std::size_t Count, typename Visit>
void Reach::forEachNeighbour(const Place& from, const std::array<QPoint, Count>& headings,
                             Visit visit) {
    const std::uint32_t* own = &rooms_[from.plot]->starts[Room::indexOf(from.point)];
    Slot* first = slots_[from.plot].data();
    const unsigned x = from.point.x() & (plotSide - 1);
    const unsigned z = from.point.y() & (plotSide - 1);
    for (const QPoint heading : headings) {
        if (((x + heading.x()) | (z + heading.y())) >= plotSide) {
            forEachGapAt(from.point + heading, visit);
            continue;
        }
        const std::uint32_t* start = own + heading.y() * plotSide + heading.x();
        for (Slot* slot = first + start[0]; slot != first + start[1]; ++slot) {
            visit(Place{from.point + heading, from.plot, slot});
        }
    }
}

void Reach::setOut() {
    const Vec3 start = stage_.start();
    const QRect ground = stage_.ground();
    const QPoint home(std::clamp(start.x, ground.left(), ground.right()),
                      std::clamp(start.z, ground.top(), ground.bottom()));
    if (plots_.plotAt(home) < 0) {
        crossOpening(home);
        return;
    }
    std::optional<Place> best;
    const auto distance = [&](const Place& place) {
        const int climb = place.slot->gap.floor - start.y;
        return std::tuple(climb > stage_.gait().step, (place.point - home).manhattanLength(),
                          climb);
    };
    for (int z = -startRadius; z <= startRadius; ++z) {
        for (int x = -startRadius; x <= startRadius; ++x) {
            if (const QPoint point = home + QPoint(x, z); plots_.plotAt(point) >= 0) {
                forEachGapAt(point, [&](const Place& place) {
                    if (place.slot->gap.ceiling >= start.y &&
                        (!best || distance(place) < distance(*best))) {
                        best = place;
                    }
                });
            }
        }
    }
    land(best.value());
}

void Reach::land(const Place& place) {
    if (int& top = place.slot->top; top == unreached) {
        top = place.slot->gap.floor + stage_.gait().jump;
        landed_.push_back(place);
    }
}

void Reach::crossOpening(QPoint point) {
    if (const auto opening = shores_.extract(plots_.openingAt(point))) {
        for (const QPoint shore : opening.mapped()) {
            const int plot = plots_.plotAt(shore);
            land({shore, plot, &slots_[plot][rooms_[plot]->starts[Room::indexOf(shore)]]});
        }
    }
}

/// Floods all that a step or a jump on the spot leads to, and notes the ledges that it comes to.
void Reach::walk(std::vector<Flight>& leaps) {
    const Gait gait = stage_.gait();
    while (!landed_.empty()) {
        const Place place = landed_.back();
        landed_.pop_back();
        const Gap here = place.slot->gap;
        bool ledge = false;
        forEachNeighbour(place, straightHeadings, [&](const Place& next) {
            const Slot& slot = *next.slot;
            if ((slot.top == unreached || slot.gap.floor < here.floor) &&
                passes(here, slot.gap, here.floor + std::max(gait.step, gait.jump))) {
                ledge |= slot.gap.floor < here.floor;
                land(next);
            }
        });
        for (const QPoint heading : straightHeadings) {
            const QPoint beyond = place.point + heading;
            if (!shores_.empty() && !plots_.squareOf(place.plot).contains(beyond) &&
                stage_.ground().contains(beyond) && plots_.plotAt(beyond) < 0) {
                crossOpening(beyond);
            }
        }
        if (ledge) {
            const int apex = here.floor + gait.jump;
            leaps.push_back({place, apex, apex + Gait::fallPerPixel * gait.jump});
        }
    }
}

/// Flights do not depend on each other, so each thread takes those from one stretch of the level.
void Reach::flyAll(std::vector<Flight> leaps, const Work& work) {
    const bool wide = stage_.ground().width() > stage_.ground().height();
    std::ranges::sort(leaps, {}, [=](const Flight& one) {
        return wide ? one.place.point.x() : one.place.point.y();
    });
    const std::size_t shares =
        std::min<std::size_t>(work.threadCount(), leaps.size() / leapsToAThread + 1);
    std::vector<Flown> results(shares);
    work.shareOut(static_cast<int>(shares), [&](int share) {
        results[share] = fly({leaps.data() + leaps.size() * share / shares,
                              leaps.data() + leaps.size() * (share + 1) / shares});
    });
    for (const Flown& flown : results) {
        std::ranges::for_each(flown.landings, [&](const Place& place) { land(place); });
        for (std::size_t plot = 0; plot < flown.heights.size(); ++plot) {
            for (std::size_t gap = 0; gap < flown.heights[plot].size(); ++gap) {
                slots_[plot][gap].top = std::max(slots_[plot][gap].top, flown.heights[plot][gap]);
            }
        }
    }
}

/// Flights go on in order of their glide, the longest first. One that comes to a place later can
/// then only matter if it is higher there, so a single number for each place is enough. This
/// changes no slot.
Reach::Flown Reach::fly(std::span<Flight> leaps) {
    std::ranges::stable_sort(leaps, std::greater(), &Flight::glide);
    Flown flown{std::vector<std::vector<int>>(slots_.size())};
    const int jump = stage_.gait().jump;
    std::deque<Flight> underWay;
    for (auto leap = leaps.begin(); leap != leaps.end() || !underWay.empty();) {
        const bool fresh =
            underWay.empty() || (leap != leaps.end() && leap->glide > underWay.front().glide);
        const Flight flight = fresh ? *leap++ : underWay.front();
        if (!fresh) {
            underWay.pop_front();
        }
        const Gap here = flight.place.slot->gap;
        const int glide = flight.glide - Gait::fallPerPixel;
        const int height = std::min(flight.apex, glide);
        forEachNeighbour(flight.place, allHeadings, [&](const Place& next) {
            std::vector<int>& heights = flown.heights[next.plot];
            if (heights.empty()) {
                heights.resize(slots_[next.plot].size(), unreached);
            }
            int& known = heights[next.slot - slots_[next.plot].data()];
            if (height <= known || !passes(here, next.slot->gap, height)) {
                return;
            }
            if (std::exchange(known, height) == unreached && next.slot->top == unreached) {
                flown.landings.push_back(next);
            }
            // A jump from the floor beneath gets farther than one that has sunk this low.
            if (height > next.slot->gap.floor + jump) {
                underWay.push_back({next, flight.apex, glide});
            }
        });
    }
    return flown;
}

Footing Reach::footingOn(int plot) const {
    Footing footing;
    footing.square_ = plots_.squareOf(plot);
    const QRect area = footing.square_.adjusted(-1, -1, 1, 1);
    for (int z = area.top(); z <= area.bottom(); ++z) {
        for (int x = area.left(); x <= area.right(); ++x) {
            footing.starts_.push_back(static_cast<std::uint32_t>(footing.spans_.size()));
            const int owner = footing.square_.contains(x, z) ? plot : plots_.plotAt({x, z});
            if (owner < 0) {
                continue;
            }
            const Room& room = *rooms_[owner];
            const int index = Room::indexOf({x, z});
            for (std::uint32_t gap = room.starts[index]; gap < room.starts[index + 1]; ++gap) {
                if (const int top = slots_[owner][gap].top; top != unreached) {
                    footing.spans_.push_back(
                        {room.gaps[gap].floor, std::min(top, room.gaps[gap].ceiling)});
                }
            }
        }
    }
    footing.starts_.push_back(static_cast<std::uint32_t>(footing.spans_.size()));
    return footing;
}

} // namespace upstage::audit
