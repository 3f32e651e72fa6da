#pragma once

#include <sortcore/collision/body.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// Collects the obstacles near one body, and says where the body fits among them.
namespace sortcore {

/// The obstacles near one body. A terrain is also the scratch memory of collision. Keep one and
/// `reset` it for each body: once its buffers have grown, it allocates nothing.
class Terrain {
public:
    /// Removes all obstacles, and starts again for `body`, which must outlive the next queries.
    /// `ground` is the height of the bare ground. `area` is the ground that the body's position
    /// must stay on, as it appears on screen.
    void reset(const Body& body, int ground, const Rect& area);

    /// Adds a part for which `isObstacle` holds.
    void addScenery(const Shape& shape, const Placement& placement);
    /// Adds a solid part of another character. It blocks in both facings, because the character
    /// may turn. All parts of one character have the same `id`, which is not 0.
    void addCharacter(const Shape& shape, Vec3 position, std::uint64_t id);

    /// Lets a body at `position` leave what it is inside. It passes through such characters. It
    /// also passes through such scenery at its present height, unless it can step up out of it.
    void allowEscapeFrom(Vec3 position, int step);

    /// Returns the free spans over a point, lowest first. There are none outside the area. The
    /// result lasts until the next call on this terrain.
    std::span<const FreeSpan> freeSpansAt(int x, int z);
    /// Returns the free span that a body at `position` is in, or else one whose floor is at most
    /// `step` higher. The body cannot rise above `ceiling` to get there.
    std::optional<FreeSpan> freeSpanAt(Vec3 position, int step, int ceiling = openSky);

private:
    struct Obstacle {
        Shape shape;
        Placement placement;
        /// The id of the character that it is a part of, or 0 for scenery.
        std::uint64_t character = 0;
        /// The obstacle blocks nothing above this height.
        int top = openSky;
    };

    bool isInside(const Obstacle& obstacle, Vec3 position);

    const Body* body_ = nullptr;
    int ground_ = 0;
    Rect area_;
    std::vector<Obstacle> obstacles_;
    std::vector<BlockedSpan> blocked_;
    std::vector<FreeSpan> free_;
};

} // namespace sortcore
