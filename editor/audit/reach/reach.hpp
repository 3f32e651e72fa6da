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
    Reach(const Stage& stage, const Plots& plots, std::vector<std::shared_ptr<const Room>> rooms,
          const Work& work = {});

    Footing footingOn(int plot) const;

private:
    static constexpr int unreached = std::numeric_limits<int>::min();

    /// One gap over one point, and the greatest height at which the actor can be in it.
    struct Slot {
        Gap gap;
        int top = unreached;
    };

    struct Place {
        QPoint point;
        int plot = 0;
        Slot* slot = nullptr;
    };

    /// A jump that has got as far as `place`, and can be no higher there than either number.
    struct Flight {
        Place place;
        int apex = 0;
        int glide = 0;
    };

    /// What some flights came to.
    struct Flown {
        /// Like `slots_`, but empty for the plots that none entered.
        std::vector<std::vector<int>> heights;
        std::vector<Place> landings;
    };

    template <typename Visit>
    void forEachGapAt(QPoint point, Visit visit);
    template <std::size_t Count, typename Visit>
    void forEachNeighbour(const Place& from, const std::array<QPoint, Count>& headings,
                          Visit visit);
    void setOut();
    void land(const Place& place);
    void crossOpening(QPoint point);
    void walk(std::vector<Flight>& leaps);
    void flyAll(std::vector<Flight> leaps, const Work& work);
    Flown fly(std::span<Flight> leaps);

    const Stage& stage_;
    const Plots& plots_;
    std::vector<std::shared_ptr<const Room>> rooms_;
    /// By plot, in the order of its room's gaps.
    std::vector<std::vector<Slot>> slots_;
    /// The points of plots that border on each piece of open ground that is yet to be crossed.
    std::map<int, std::vector<QPoint>> shores_;
    /// Reached, and not yet walked on from.
    std::vector<Place> landed_;
};

} // namespace upstage::audit
