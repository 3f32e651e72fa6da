#pragma once

#include "collision/body.hpp"

namespace upstage {

struct Obstacle {
    sortcore::Shape shape;
    Placement placement;
    /// The walker that it is part of, if any.
    QString walker;
};

/// Where a body fits among the obstacles round it.
class Terrain {
public:
    /// `area` is the ground that can be walked on, as it appears on screen.
    Terrain(const Body& body, std::vector<Obstacle> obstacles, int ground, const QRect& area);

    /// Lowest first. There are none outside the area.
    std::vector<Gap> gapsAt(int x, int z) const;
    /// The gap that a body at `position` is in, or else one whose floor is at most `step` higher.
    std::optional<Gap> gapAt(Vec3 position, int step) const;

    /// Lets a body at `position` leave what it is inside: it passes through other walkers, and
    /// through scenery at its own height, unless it can step up out of that.
    void makeRoomFor(Vec3 position, int step);

private:
    struct Solid {
        Obstacle obstacle;
        /// It counts up to this height.
        int top = openSky;
    };

    bool contains(const Obstacle& obstacle, Vec3 position) const;

    const Body& body_;
    std::vector<Solid> solids_;
    int ground_;
    QRect area_;
};

} // namespace upstage
