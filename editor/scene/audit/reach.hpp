#pragma once

#include "scene/audit/room.hpp"

namespace upstage::audit {

/// The heights at which the actor can be over one point, from where it stands up to `top`.
struct Span {
    int floor = 0;
    int top = 0;
};

/// Where the actor can be on one plot, and on the points just round it.
class Footing {
public:
    QRect square() const { return square_; }
    std::span<const Span> spansAt(QPoint point) const {
        const QPoint local = point - square_.topLeft() + QPoint(1, 1);
        const int index = local.y() * (plotSide + 2) + local.x();
        return {spans_.data() + starts_[index], spans_.data() + starts_[index + 1]};
    }
    /// Round all positions, ends included. Nothing if there are none.
    std::optional<sortcore::Box> bounds() const;
    /// The places, one pixel away, that the actor walks to from where it stands.
    void findSteps(Vec3 from, int step, std::vector<Vec3>& steps) const;
    std::size_t hash() const;

private:
    friend class Reach;

    QRect square_;
    std::vector<std::uint32_t> starts_;
    std::vector<Span> spans_;
};

/// Every position that the actor can get to from its start, by walking, jumping and falling.
class Reach {
public:
    /// There is a room for each plot.
    Reach(const Stage& stage, const Plots& plots, std::vector<std::shared_ptr<const Room>> rooms);

    Footing footingOn(int plot) const;

private:
    /// One gap over one point.
    struct Place {
        QPoint point;
        int plot = 0;
        std::uint32_t gap = 0;
    };

    /// A jump that has got as far as `place`, and can be no higher there than either number.
    struct Flight {
        Place place;
        int apex = 0;
        int glide = 0;
    };

    const Gap& gapOf(const Place& place) const { return rooms_[place.plot]->gaps[place.gap]; }
    template <typename Visit>
    void forEachGapAt(QPoint point, const Place& from, Visit visit);
    void setOut();
    void land(const Place& place);
    void crossOpening(QPoint point);
    void walk(std::vector<Flight>& leaps);
    void fly(std::vector<Flight> leaps);

    const Stage& stage_;
    const Plots& plots_;
    std::vector<std::shared_ptr<const Room>> rooms_;
    /// By plot and gap, the greatest height reached; `unreached` if the actor never gets there.
    std::vector<std::vector<int>> tops_;
    /// The same for the present round of flights alone.
    std::vector<std::vector<int>> flown_;
    /// The points of plots that border on each piece of open ground that is yet to be crossed.
    std::map<int, std::vector<QPoint>> shores_;
    /// Reached, and not yet walked on from.
    std::vector<Place> landed_;
};

} // namespace upstage::audit
