#pragma once

#include "audit/detect/glitch_detector.hpp"
#include "audit/detect/suspect.hpp"

/// Finds what a suspect draws wrongly while the actor is at one position.
namespace upstage::audit {

/// Compares the order of the actor and each piece of a suspect with the order that the whole
/// should have. It needs no sort, because it applies the pair rule to each sprite.
class SuspectCheck {
public:
    SuspectCheck(LocalScene& scene, const Suspect& suspect, DepthImageCache& depthImages,
                 int minPixels, bool keepMarks = false);

    /// Returns nothing if too few pixels are wrong. The actor stands on a floor.
    std::optional<Glitch> detect(const Placement& actor);

private:
    /// A sprite that the actor may overlap where the suspect is.
    struct Neighbour {
        int sprite = 0;
        bool isPiece = false;
        /// What a pin says about whether it is in front of the actor.
        std::optional<bool> pinnedInFront;
    };

    bool isInFront(const Neighbour& other, const LocalSprite& body) const;
    /// Fills `hiding_`. Returns false if the actor is too close to the solid to tell its side.
    bool findHidingParts(const LocalSprite& body);
    bool piecesDisagree(const LocalSprite& body) const;
    void addMarked(Glitch& glitch);

    LocalScene& scene_;
    const Suspect& suspect_;
    int minPixels_;
    bool keepMarks_;
    sortcore::Rect bounds_;
    /// The index of the sprite that is the actor's body, or -1.
    int body_ = -1;
    /// The parts of the suspect as it should be.
    std::vector<LocalSprite> parts_;
    std::vector<Neighbour> neighbours_;

    MarkedPixels marked_;
    /// The parts that should hide the actor, and the pieces that do.
    std::vector<const LocalSprite*> hiding_;
    std::vector<const LocalSprite*> piecesInFront_;
    /// The sprites on whose pixels nothing more is counted.
    std::vector<const LocalSprite*> covers_;
};

} // namespace upstage::audit
