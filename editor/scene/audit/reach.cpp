#include "scene/audit/reach.hpp"

#include <deque>
#include <limits>

namespace upstage::audit {
namespace {

constexpr int unreached = std::numeric_limits<int>::min();
/// The first four are straight.
constexpr std::array<QPoint, 8> headings{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::span<const QPoint> straightHeadings(headings.data(), 4);
constexpr int fallPerPixel = 2;
/// An actor that was placed inside something starts beside it, if there is room this close.
constexpr int startRadius = 48;

/// Whether a body that can be as high as `top` in one gap gets into another beside it.
bool passes(const Gap& from, const Gap& to, int top) {
    return std::max(from.floor, to.floor) <= std::min({from.ceiling, to.ceiling, top});
}

} // namespace

std::optional<sortcore::Box> Footing::bounds() const {
    if (spans_.empty()) {
        return std::nullopt;
    }
    return sortcore::Box{
        {square_.left(), std::ranges::min(spans_, {}, &Span::floor).floor, square_.top()},
        {square_.right(), std::ranges::max(spans_, {}, &Span::top).top, square_.bottom()}};
}

void Footing::findSteps(Vec3 from, int step, std::vector<Vec3>& steps) const {
    steps.clear();
    for (const QPoint heading : straightHeadings) {
        const QPoint point = QPoint(from.x, from.z) + heading;
        for (const Span span : spansAt(point)) {
            if (std::abs(span.floor - from.y) <= step) {
                steps.push_back({point.x(), span.floor, point.y()});
            }
        }
    }
}

std::size_t Footing::hash() const {
    return qHashBits(spans_.data(), spans_.size() * sizeof(Span),
                     qHashBits(starts_.data(), starts_.size() * sizeof(std::uint32_t)));
}

Reach::Reach(const Stage& stage, const Plots& plots, std::vector<std::shared_ptr<const Room>> rooms)
    : stage_(stage), plots_(plots), rooms_(std::move(rooms)) {
    for (int plot = 0; plot < plots.count(); ++plot) {
        tops_.emplace_back(rooms_[plot]->gaps.size(), unreached);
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
    flown_ = tops_;
    for (setOut(); !landed_.empty();) {
        std::vector<Flight> leaps;
        walk(leaps);
        fly(std::move(leaps));
    }
    flown_ = {};
}

/// Does nothing outside the ground, and crosses open ground.
template <typename Visit>
void Reach::forEachGapAt(QPoint point, const Place& from, Visit visit) {
    const bool samePlot =
        ((point.x() ^ from.point.x()) | (point.y() ^ from.point.y())) >> plotShift == 0;
    const int plot = samePlot ? from.plot : plots_.plotAt(point);
    if (plot >= 0) {
        const std::uint32_t* start = &rooms_[plot]->starts[Room::indexOf(point)];
        for (std::uint32_t gap = start[0]; gap < start[1]; ++gap) {
            visit(Place{point, plot, gap});
        }
    } else if (stage_.ground().contains(point)) {
        crossOpening(point);
    }
}

void Reach::setOut() {
    const Vec3 start = stage_.start();
    const QRect ground = stage_.ground();
    const QPoint home(std::clamp(start.x, ground.left(), ground.right()),
                      std::clamp(start.z, ground.top(), ground.bottom()));
    const Place origin{home, plots_.plotAt(home)};
    if (origin.plot < 0) {
        crossOpening(home);
        return;
    }
    std::optional<Place> best;
    const auto distance = [&](const Place& place) {
        const int climb = gapOf(place).floor - start.y;
        return std::tuple(climb > stage_.gait().step, (place.point - home).manhattanLength(),
                          climb);
    };
    for (int z = -startRadius; z <= startRadius; ++z) {
        for (int x = -startRadius; x <= startRadius; ++x) {
            if (const QPoint point = home + QPoint(x, z); plots_.plotAt(point) >= 0) {
                forEachGapAt(point, origin, [&](const Place& place) {
                    if (gapOf(place).ceiling >= start.y &&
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
    if (int& top = tops_[place.plot][place.gap]; top == unreached) {
        top = gapOf(place).floor + stage_.gait().jump;
        landed_.push_back(place);
    }
}

void Reach::crossOpening(QPoint point) {
    if (const auto opening = shores_.extract(plots_.openingAt(point))) {
        for (const QPoint shore : opening.mapped()) {
            const int plot = plots_.plotAt(shore);
            land({shore, plot, rooms_[plot]->starts[Room::indexOf(shore)]});
        }
    }
}

/// Floods all that a step or a jump on the spot leads to, and notes the ledges that it comes to.
void Reach::walk(std::vector<Flight>& leaps) {
    const Gait gait = stage_.gait();
    while (!landed_.empty()) {
        const Place place = landed_.back();
        landed_.pop_back();
        const Gap here = gapOf(place);
        bool ledge = false;
        for (const QPoint heading : straightHeadings) {
            forEachGapAt(place.point + heading, place, [&](const Place& next) {
                if (passes(here, gapOf(next), here.floor + std::max(gait.step, gait.jump))) {
                    ledge |= gapOf(next).floor < here.floor;
                    land(next);
                }
            });
        }
        if (ledge) {
            const int apex = here.floor + gait.jump;
            leaps.push_back({place, apex, apex + fallPerPixel * gait.jump});
        }
    }
}

/// Flights go on in order of their glide, the longest first. One that comes to a place later can
/// then only matter if it is higher there, so a single number for each place is enough.
void Reach::fly(std::vector<Flight> leaps) {
    std::ranges::stable_sort(leaps, {}, &Flight::glide);
    std::deque<Flight> underWay;
    std::vector<int*> marks;
    while (!leaps.empty() || !underWay.empty()) {
        const bool fresh =
            underWay.empty() || (!leaps.empty() && leaps.back().glide > underWay.front().glide);
        const Flight flight = fresh ? leaps.back() : underWay.front();
        fresh ? leaps.pop_back() : underWay.pop_front();
        const Gap here = gapOf(flight.place);
        const int glide = flight.glide - fallPerPixel;
        const int height = std::min(flight.apex, glide);
        for (const QPoint heading : headings) {
            forEachGapAt(flight.place.point + heading, flight.place, [&](const Place& next) {
                int& flown = flown_[next.plot][next.gap];
                if (height <= flown || !passes(here, gapOf(next), height)) {
                    return;
                }
                marks.push_back(&flown);
                flown = height;
                land(next);
                // A jump from the floor beneath gets farther than one that has sunk this low.
                if (height > gapOf(next).floor + stage_.gait().jump) {
                    int& top = tops_[next.plot][next.gap];
                    top = std::max(top, height);
                    underWay.push_back({next, flight.apex, glide});
                }
            });
        }
    }
    for (int* mark : marks) {
        *mark = unreached;
    }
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
                if (const int top = tops_[owner][gap]; top != unreached) {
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
