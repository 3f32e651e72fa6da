#pragma once

#include "audit/detect/marked_pixels.hpp"
#include "model/level.hpp"

namespace upstage::audit {

/// A pop or a misfit rests on a guess about art that has no solid, and needs this many times the
/// pixels.
inline constexpr int guessFactor = 4;

/// One position of the actor.
struct Spot {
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
    bool hollow = false;
    /// The pixels themselves, if they were asked for.
    std::vector<QPoint> marks;
};

/// Sorts a vicinity with the troupe on one spot, and compares the picture with the truth.
class Inspector {
public:
    Inspector(Vicinity& vicinity, int minPixels, bool keepMarks = false)
        : vicinity_(vicinity), minPixels_(minPixels), keepMarks_(keepMarks) {}

    /// Valid until the next call, as is the result of `judgeAlone`.
    const std::vector<Glitch>& inspect(const Spot& spot);

    /// What would be wrong with a part of the actor and a piece of scenery in this order, if
    /// nothing else were drawn. It needs no sort, and no glitch of the two can be larger.
    const std::vector<Glitch>& judgeAlone(const Spot& spot, const Figure& body, int scenery,
                                          bool bodyInFront);

private:
    /// A part of the actor and a piece of scenery, with the figures that are drawn over both.
    struct Pair {
        const Figure& body;
        int scenery = 0;
        bool bodyInFront = false;
        std::span<const int> covers;
    };

    void judgeCycle(sortcore::Cycle cycle);
    void judgePair(const Spot& spot, const Pair& pair);
    void judgeFoot(const Pair& pair);
    void judgeSteps(const Spot& spot, const Pair& pair);
    /// Adds the evidence that `covers` leave in sight to the glitch.
    void weigh(Glitch& glitch, std::span<const int> covers);
    void report(GlitchKind kind, const Pair& pair, int least);

    Vicinity& vicinity_;
    int minPixels_;
    bool keepMarks_;
    Evidence evidence_;
    std::vector<int> drawn_;
    std::vector<std::pair<int, int>> dropped_;
    std::vector<Glitch> glitches_;
};

} // namespace upstage::audit
