#pragma once

#include "audit/detect/marked_pixels.hpp"
#include "model/level.hpp"

#include <span>

/// Finds what is drawn wrongly while the actor is at one position.
namespace upstage::audit {

/// Pops and misfits rely on a guess about art that has no solid. They are reported only from this
/// many times Options::minPixels.
inline constexpr int guessThresholdFactor = 4;

/// One position and facing of the actor.
struct ActorPose {
    Placement placement;
    /// The height of the surface that it stands on, or will land on.
    int floor = 0;
    /// The positions that are one step away. This is empty while it is in the air.
    std::vector<Vec3> steps;

    bool standing() const { return placement.position.y == floor; }
};

/// One error in the picture of one pose.
struct Glitch {
    GlitchKind kind = GlitchKind::Cycle;
    /// The number of wrong pixels that are visible.
    int pixels = 0;
    /// The index of the scenery sprite that causes it, or -1 for a cycle.
    int culprit = -1;
    sortcore::Cycle cycle;
    /// Marks a misfit in which the solids voted on pixels where one of the two has no art.
    bool votedWithoutArt = false;
    /// The wrong pixels. The detector lists them only with `keepMarks`.
    std::vector<QPoint> marks;
};

/// Sorts a local scene with the actor in one pose, and compares the order with the solids' depths.
class GlitchDetector {
public:
    GlitchDetector(LocalScene& scene, int minPixels, bool keepMarks = false)
        : scene_(scene), minPixels_(minPixels), keepMarks_(keepMarks) {}

    /// Returns the glitches of a pose. The result is valid until the next call of either function.
    const std::vector<Glitch>& detect(const ActorPose& pose);

    /// Returns the glitches that a part of the actor and a scenery sprite would have in this order,
    /// if nothing else were drawn. This needs no sort, and is an upper bound for their real
    /// glitches.
    const std::vector<Glitch>& detectForPair(const ActorPose& pose, const LocalSprite& body,
                                             int scenery, bool bodyInFront);

private:
    /// A part of the actor and a scenery sprite, with the sprites that are drawn over both.
    struct Pair {
        const LocalSprite& body;
        int scenery = 0;
        bool bodyInFront = false;
        std::span<const int> covers;
    };

    void checkCycle(sortcore::Cycle cycle);
    /// Unmarks the pixels on which the pieces in `pieces_` reverse the order of two sprites.
    void unmarkReversed(int under, int over);
    bool isReversedByCutting(int body, int scenery);
    bool ignoresWholeOrder(const LocalSprite& body, const Placement& at,
                           const LocalSprite& scenery) const;
    void checkPair(const ActorPose& pose, const Pair& pair);
    void checkMisfit(const Pair& pair);
    void checkPop(const ActorPose& pose, const Pair& pair);
    /// Adds the marked pixels to the glitch, except those that `covers` hide.
    void addVisiblePixels(Glitch& glitch, std::span<const int> covers);
    /// Adds a glitch for the marked pixels, if at least `minPixels` of them are visible.
    void report(GlitchKind kind, const Pair& pair, int minPixels);

    LocalScene& scene_;
    int minPixels_;
    bool keepMarks_;
    MarkedPixels marked_;
    std::vector<int> drawn_;
    std::vector<LocalScene::Drawn> pieces_;
    std::vector<std::pair<int, int>> dropped_;
    std::vector<Glitch> glitches_;
};

} // namespace upstage::audit
