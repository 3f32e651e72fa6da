#pragma once

#include "support/random.hpp"

#include <sortcore.h>
#include <sortcore/look.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

/// This file stages seeded fights through the C API, for tests and benchmarks.
namespace support {

/// Defines an animation from a shape. Its art covers the solid and reaches `arms` pixels past it on
/// both sides. Every such prop has the sockets "grip" and "feet".
void defineShape(sortcore_world* world, const char* prop, const char* animation,
                 const sortcore::Shape& shape, std::int32_t role, int arms = 0);

/// A street with 400 pieces of scenery. Crates, posts, stairs and a slanted wall stand around the
/// spot in its middle.
class Arena {
public:
    Arena();

    sortcore_world* world() const { return world_.get(); }
    std::span<const sortcore_sprite> draw() const;

protected:
    struct Fighter {
        sortcore_object object = 0;
        const char* prop = nullptr;
        sortcore::Vec3 home;
        /// Where it stands in the heap.
        sortcore::Vec3 goal;
        int phase = 0;
    };

    sortcore_object add(const char* prop, sortcore::Vec3 at) const;
    /// Adds fighters of four builds, each with a shadow. Every fifth has a weapon.
    void addFighters(int count, int spread);
    /// Puts each fighter `percent` of its way to the heap, with a pose for this frame.
    void moveFighters(int frame, int percent);
    Random& random() { return random_; }

private:
    std::unique_ptr<sortcore_world, void (*)(sortcore_world*)> world_;
    Random random_{7};
    std::vector<Fighter> fighters_;
};

/// Fighters close in on one spot through the scenery, mill about, and part. Some jump or fall.
class Brawl : public Arena {
public:
    static constexpr int frames = 300;

    explicit Brawl(int fighters) { addFighters(fighters, 12); }
    std::span<const sortcore_sprite> playFrame(int frame);
};

/// Effects appear on one spot among twelve fighters, all in one frame. They fly, and then vanish.
class Burst : public Arena {
public:
    static constexpr int frames = 60;

    explicit Burst(int effects);
    std::span<const sortcore_sprite> playFrame(int frame);

private:
    struct Spark {
        sortcore_object object = 0;
        /// In sixteenths of a pixel for each frame.
        sortcore::Vec3 speed;
    };

    std::vector<Spark> sparks_;
};

} // namespace support
