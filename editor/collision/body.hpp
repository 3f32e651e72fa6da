#pragma once

#include "collision/level_collision.hpp"

#include <sortcore/collision/ground.hpp>

// Forwards the audit's names to sortcore's collision rule.
namespace upstage {

using Clash = sortcore::BlockedSpan;
using Gap = sortcore::FreeSpan;
using sortcore::openSky;

inline constexpr auto clashOf = sortcore::blockedSpanOf;
inline constexpr auto findGaps = sortcore::findFreeSpans;
inline constexpr auto groundBelow = sortcore::bareGroundBelow;

struct Body : sortcore::Body {
    using sortcore::Body::Body;

    void findClashes(int x, int z, const sortcore::Shape& other, const Placement& otherAt,
                     std::vector<Clash>& clashes) const {
        findBlockedSpans(x, z, other, otherAt, clashes);
    }
};

inline bool isObstacle(const sortcore::Part& part, bool sortsWithCharacter) {
    return sortcore::isObstacle(part, {.sortsWithCharacter = sortsWithCharacter});
}

struct Gait {
    static constexpr int fallPerPixel = sortcore::fallPerPixel;

    int step = 0;
    int jump = 0;
};

inline Gait gaitOf(const WalkSettings& walk, const Body& body) {
    const auto [step, jump] = walkLimitsOf(walk, body);
    return {step, jump};
}

} // namespace upstage
