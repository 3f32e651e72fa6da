#pragma once

#include <sortcore/collision/spans.hpp>
#include <sortcore/look.hpp>

#include <algorithm>
#include <vector>

// Says which parts of an object collide, as a moving body and as an obstacle.
namespace sortcore {

/// Returns whether a part collides at all. A part that follows another, such as a hand, does not.
inline bool isSolid(const Part& part) {
    return !part.follows && part.solid;
}

/// Returns the smallest box around the shapes that an object sorts by.
Box solidBounds(const Look& look, const Placement& placement);

/// What collision must know about the object that a part belongs to.
struct ObstacleContext {
    /// Whether the object is held in a socket, or carried in another way.
    bool carried = false;
    /// Whether the object is in the same layer group as the character.
    bool sortsWithCharacter = true;
    /// Whether both have the role of a character.
    bool bothAreCharacters = false;
};

/// Returns whether a part blocks a character. A carried object blocks nobody, and
/// characters pass through each other. In other layer groups than the character's, cards and flat
/// shapes are only scenery.
bool isObstacle(const Part& part, ObstacleContext context);

/// The space that a character takes. It consists of the leading parts in both facings, so that the
/// character can always turn around.
class Body {
public:
    explicit Body(const Look& look);

    /// Returns the box around the body, relative to the character.
    const Box& bounds() const { return bounds_; }
    Box boundsAt(Vec3 position) const { return {bounds_.min + position, bounds_.max + position}; }
    Vec3 size() const { return bounds_.max - bounds_.min; }
    /// Returns the height without anything that hangs below the character's position.
    int height() const { return bounds_.max.y - std::max(bounds_.min.y, 0); }

    /// Appends the heights at which `other` blocks the character at (x, z).
    void findBlockedSpans(int x, int z, const Shape& other, const Placement& otherAt,
                          std::vector<BlockedSpan>& blocked) const;

private:
    struct FacingShape {
        Shape shape;
        bool flipX = false;
    };

    std::vector<FacingShape> shapes_;
    Box bounds_;
};

} // namespace sortcore
