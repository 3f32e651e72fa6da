#pragma once

#include <sortcore/collision/body.hpp>

#include <algorithm>

// The rules for stepping, jumping and falling. Motion applies them to one body, and the editor's
// audit applies them to every point of a level. They are inline because the audit's loops are hot.
namespace sortcore {

/// The greatest step height and jump height, in pixels.
inline constexpr int maxJump = 4'096;
/// Past the top of a jump, a body falls at least this far for each pixel that it moves sideways.
inline constexpr int fallPerPixel = 2;

/// The limit on the height of a body in the air. The limit stays level for a distance, and then it
/// slopes down. Any path under it is allowed.
struct JumpEnvelope {
    /// The height of the level stretch.
    int apex = 0;
    /// The height of the sloping line at the body's present distance from its takeoff.
    int slope = 0;

    /// Returns the greatest height that the body can have here.
    int maxHeight() const { return std::min(apex, slope); }
    /// Returns the envelope after one more pixel sideways.
    JumpEnvelope afterOnePixel() const { return {apex, slope - fallPerPixel}; }

    friend bool operator==(JumpEnvelope, JumpEnvelope) = default;
};

/// How high a character can step and jump, in pixels.
struct WalkLimits {
    /// The height of the highest ledge that the character walks up or down without a jump or fall.
    int step = 0;
    /// The height of a jump. A jump also goes at most this far sideways before it must come down.
    int jump = 0;

    /// Returns the height of the highest ledge that the character gets onto, by a step or a jump.
    int maxClimb() const { return std::max(step, jump); }
    /// Returns the envelope of a jump or a fall that starts at the height `takeoff`.
    JumpEnvelope envelopeFrom(int takeoff) const {
        return {takeoff + jump, takeoff + jump + fallPerPixel * jump};
    }
    /// Returns how far sideways a jump can go if it lands `drop` pixels below its takeoff.
    int jumpDistance(int drop) const { return jump + (drop + jump) / fallPerPixel; }

    friend bool operator==(WalkLimits, WalkLimits) = default;
};

/// Returns the limits for a level that sets none. The body steps up a quarter of its height, and
/// jumps its whole height.
inline WalkLimits defaultWalkLimits(const Body& body) {
    const int height = std::clamp(body.height(), 0, maxJump);
    return {height / 4, height};
}

/// Returns whether a body gets from one free span into another over the next point of the ground,
/// if it can rise as high as `highest`. It needs a height at which it fits into both.
inline bool canEnter(const FreeSpan& from, const FreeSpan& to, int highest) {
    return std::max(from.floor, to.floor) <= std::min(std::min(from.ceiling, to.ceiling), highest);
}

} // namespace sortcore
