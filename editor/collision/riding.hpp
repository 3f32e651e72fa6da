#pragma once

#include "scene/level_scene.hpp"

#include <sortcore/collision/spans.hpp>

namespace upstage {

/// Objects that are being dragged as one, and ride on top of whatever they come to.
class Riders {
public:
    /// They pass through each other, through held objects, and through what is pinned to them and
    /// stands higher, as a carried barrel does.
    Riders(LevelScene& scene, const QStringList& ids);
    /// An object that is not in the level yet, starting at the origin.
    Riders(LevelScene& scene, const sortcore::Look& look, bool flipX);

    /// The height to add to `offset`, which counts from where they started, to put them at rest.
    /// They climb what they would be inside, and otherwise fall to what is beneath or to the
    /// ground.
    int lift(Vec3 offset) const;

private:
    struct Solid {
        sortcore::Shape shape;
        Placement placement;
    };

    void findBlockedSpans(const Solid& solid, std::vector<sortcore::BlockedSpan>& blocked) const;

    LevelScene& scene_;
    std::vector<Solid> solids_;
    QSet<QString> ignored_;
    int lowest_ = sortcore::maxCoordinate;
};

/// The height of the highest surface under a point: a top, or else the ground.
int surfaceUnder(LevelScene& scene, Vec3 point, const QString& ignoredId);

} // namespace upstage
