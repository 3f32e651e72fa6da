#pragma once

#include "scene/level_scene.hpp"

/// Collision, by the shapes that the sort uses. Walk mode and the audit share it.
namespace upstage {

/// The lifts at which a solid would be inside another, ends excluded.
struct Clash {
    int low = 0;
    int high = 0;
};

/// Nothing if their footprints are apart. A shape may hang below its origin, but it is the origin
/// that stands on things.
std::optional<Clash> clashOf(const sortcore::Shape& moving, const Placement& movingAt,
                             const sortcore::Shape& other, const Placement& otherAt);

/// The heights at which a body fits over one point of the ground, ends included.
struct Gap {
    int floor = 0;
    int ceiling = 0;

    friend bool operator==(Gap, Gap) = default;
};

inline constexpr int openSky = 4 * sortcore::maxCoordinate;

/// The height of the bare ground, which is never above a character's start.
inline int groundBelow(Vec3 start) {
    return std::min(start.y, 0);
}

/// Appends the gaps between the clashes, lowest first and none below `ground`. The last has the
/// open sky for its ceiling. Sorts `clashes`.
void findGaps(std::span<Clash> clashes, int ground, std::vector<Gap>& gaps);

/// The room that a character takes: its leading parts, in both facings so that it can always turn.
class Body {
public:
    explicit Body(const sortcore::Look& look);

    /// Relative to the character.
    const sortcore::Box& bounds() const { return bounds_; }
    int height() const { return bounds_.max.y - std::max(bounds_.min.y, 0); }

    /// Appends the heights at which the character cannot be at (x, z) because of this solid.
    void findClashes(int x, int z, const sortcore::Shape& other, const Placement& otherAt,
                     std::vector<Clash>& clashes) const;

private:
    struct Solid {
        sortcore::Shape shape;
        bool flipX = false;
    };

    std::vector<Solid> solids_;
    sortcore::Box bounds_;
};

/// Whether a part of an object that nobody holds is in a character's way. In layers that do not
/// sort with the character's, cards and flat things are scenery.
bool isObstacle(const sortcore::Part& part, bool sortsWithCharacter);

/// The highest ledge that is walked up, and the height of a jump, in pixels. A jump carries at most
/// that far sideways before it comes down, by at least `fallPerPixel` for each further one.
struct Gait {
    static constexpr int fallPerPixel = 2;

    int step = 0;
    int jump = 0;

    friend bool operator==(Gait, Gait) = default;
};

/// Unless the level says otherwise, a quarter of the body's height and all of it.
Gait gaitOf(const WalkSettings& walk, const Body& body);

/// The ground that a character's position stays on, as it appears on screen: the level's walk area,
/// or else its bounds, or else all of its art with room to go round.
QRect walkAreaOf(LevelScene& scene, const Body& body);

/// The objects that a character carries by pins and not in sockets: those that pins join to it,
/// that stand higher, and whose art touches its own or that of another of them.
QStringList carriedByPins(const LevelScene& scene, const QString& id);

} // namespace upstage
