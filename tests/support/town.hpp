#pragma once

#include "support/random.hpp"

#include <sortcore/scene.hpp>

namespace support {

/// A seeded scene of solids that touch and stack but do not pass through each other, listed in no
/// spatial order. Its density is the same at every size.
struct Town {
    struct Object {
        std::size_t look = 0;
        sortcore::Placement placement;
    };

    std::vector<sortcore::Look> looks;
    std::vector<Object> objects;
    /// The width and depth of the ground.
    int side = 0;

    /// Makes boxes, cylinders, stairs, ramps and slanted walls, with about six overlaps per object.
    static Town mixed(std::size_t count, std::uint64_t seed);
    /// Makes a mixed town with a floor under everything, and a wall 1,500 pixels long for each 500
    /// objects.
    static Town walled(std::size_t count, std::uint64_t seed);
    /// Makes isometric beams and posts. Half of them are in the air, which causes many cycles.
    static Town scaffold(std::size_t count, std::uint64_t seed);
    /// Puts objects of different shapes and sizes on one spot. These do pass through each other.
    static Town pile(std::size_t count, std::uint64_t seed);

    /// Moves all objects to within a few pixels of one spot.
    void pileUp(std::uint64_t seed);
    std::vector<sortcore::Handle> addTo(sortcore::Scene& scene) const;
    sortcore::Rect boundsOf(const Object& object) const;
};

/// Moves the objects of a town by 1 to 3 pixels, and back the next time. The scene therefore stays
/// the same however long this goes on.
class Fidget {
public:
    Fidget(const Town& town, std::uint64_t seed);

    /// Goes through the objects in listed order, as a game's loop over all of them would, and not
    /// in a random one.
    void inListedOrder() { std::ranges::sort(steps_, {}, &Step::object); }

    /// Calls `move(index, position)` for `count` different objects.
    template <typename Move>
    void frame(std::size_t count, Move move) {
        for (; count > 0; --count) {
            Step& step = steps_[next_];
            std::swap(step.here, step.there);
            move(step.object, step.here);
            next_ = next_ + 1 == steps_.size() ? 0 : next_ + 1;
        }
    }

private:
    struct Step {
        std::uint32_t object = 0;
        sortcore::Vec3 here;
        sortcore::Vec3 there;
    };

    std::vector<Step> steps_;
    std::size_t next_ = 0;
};

} // namespace support
