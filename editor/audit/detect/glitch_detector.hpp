#pragma once

#include "audit/detect/marked_pixels.hpp"
#include "model/level.hpp"

namespace upstage::audit {

/// A pop or a misfit rests on a guess about art that has no solid, and needs this many times the
/// pixels.
inline constexpr int guessThresholdFactor = 4;

/// One position of the actor.
struct ActorPose {
    Placement placement;
    /// The height of what it stands on, or will land on.
    int floor = 0;
    /// Where it can walk to from here, if it stands.
    std::vector<Vec3> steps;

    bool standing() const { return placement.position.y == floor; }
};

/// Something that is wrong in one picture.
struct Glitch {
    GlitchKind kind = GlitchKind::Cycle;
    /// Those that can be seen.
    int pixels = 0;
    /// The figure of the scenery that is at fault, unless it is a cycle.
    int culprit = -1;
    sortcore::Cycle cycle;
    /// A misfit in which the solids voted on pixels where one of the two has no art.
    bool votedWithoutArt = false;
    /// The pixels themselves, if they were asked for.
    std::vector<QPoint> marks;
};

/// Sorts a vicinity with the troupe on one spot, and compares the picture with the truth.
class GlitchDetector {
public:
    GlitchDetector(LocalScene& scene, int minPixels, bool keepMarks = false)
        : scene_(scene), minPixels_(minPixels), keepMarks_(keepMarks) {}

    /// Valid until the next call, as is the result of `judgeAlone`.
    const std::vector<Glitch>& detect(const ActorPose& pose);

    /// What would be wrong with a part of the actor and a piece of scenery in this order, if
    /// nothing else were drawn. It needs no sort, and no glitch of the two can be larger.
    const std::vector<Glitch>& detectForPair(const ActorPose& pose, const LocalSprite& body,
                                             int scenery, bool bodyInFront);

private:
    /// A part of the actor and a piece of scenery, with the figures that are drawn over both.
    struct Pair {
        const LocalSprite& body;
        int scenery = 0;
        bool bodyInFront = false;
        std::span<const int> covers;
    };

    void checkCycle(sortcore::Cycle cycle);
    void checkPair(const ActorPose& pose, const Pair& pair);
    void checkMisfit(const Pair& pair);
    void checkPop(const ActorPose& pose, const Pair& pair);
    /// Adds the evidence that `covers` leave in sight to the glitch.
    void addVisiblePixels(Glitch& glitch, std::span<const int> covers);
    void report(GlitchKind kind, const Pair& pair, int minPixels);

    LocalScene& scene_;
    int minPixels_;
    bool keepMarks_;
    MarkedPixels marked_;
    std::vector<int> drawn_;
    std::vector<std::pair<int, int>> dropped_;
    std::vector<Glitch> glitches_;
};

} // namespace upstage::audit
