#pragma once

#include "audit/detect/glitch_detector.hpp"
#include "problems/problem.hpp"

namespace upstage::audit {

/// The most wrong pixels that the actor has on or over one point of a floor.
struct HeatPoint {
    Vec3 at;
    int pixels = 0;

    friend bool operator==(const HeatPoint&, const HeatPoint&) = default;
};

/// Glitches that have one cause, in neighbouring places. All but the last three members tell of the
/// worst.
struct Finding {
    GlitchKind kind = GlitchKind::Cycle;
    int pixels = 0;
    ActorPose pose;
    /// As for a Glitch.
    bool votedWithoutArt = false;
    /// The object or tile at fault, its prop and the part. In a cycle, they are its first scenery.
    QString culprit;
    QString prop;
    std::size_t part = 0;
    /// The links have no art.
    std::vector<CycleLink> cycle;
    /// Those that take part in the cycle.
    std::vector<Pin> pins;
    /// Where a finding of another kind also pops, the pixels that change in one step.
    int popPixels = 0;
    bool accepted = false;

    /// All the scenery that takes part, sorted.
    QStringList objects;
    std::vector<HeatPoint> heat;
    /// Round the heat, on screen.
    QRect area;
};

} // namespace upstage::audit
