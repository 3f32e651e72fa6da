#pragma once

#include "audit/detect/glitch_detector.hpp"
#include "audit/detect/suspect.hpp"
#include "problems/problem.hpp"

/// The result of an audit is a list of findings.
namespace upstage::audit {

/// The most wrong pixels that the actor causes on or over one point of a floor.
struct HeatPoint {
    Vec3 at;
    int pixels = 0;

    friend bool operator==(const HeatPoint&, const HeatPoint&) = default;
};

/// Glitches that have one cause, in neighbouring places. The last three members describe all of
/// them, and the others describe the worst one.
struct Finding {
    GlitchKind kind = GlitchKind::Cycle;
    int pixels = 0;
    ActorPose pose;
    /// See Glitch::votedWithoutArt.
    bool votedWithoutArt = false;
    /// The object or tile that causes it, with its prop and part. In a cycle, this is the first one
    /// that is scenery.
    QString culprit;
    QString prop;
    std::size_t part = 0;
    /// The links of a cycle. Their `art` is empty.
    std::vector<CycleLink> cycle;
    /// The pins that are part of the cycle.
    std::vector<Pin> pins;
    /// If a finding of another kind also pops, this is the number of pixels that change in one
    /// step.
    int popPixels = 0;
    /// It is set for loose tiles and for a rug. `prop` is then the name of its model.
    std::optional<Suspect> suspect;
    /// It is set if the glitch needs a pose; see Options::pose.
    std::optional<QString> animation;
    bool accepted = false;

    /// The names of all scenery that takes part, sorted. A suspect has one name.
    QStringList objects;
    std::vector<HeatPoint> heat;
    /// The screen bounds of the heat points.
    QRect area;
};

} // namespace upstage::audit
