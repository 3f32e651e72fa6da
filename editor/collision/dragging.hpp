#pragma once

#include "scene/level_scene.hpp"

#include <sortcore/collision/spans.hpp>

#include <QSet>

#include <vector>

// Keeps dragged objects on top of the solids that they meet.
namespace upstage {

/// Objects that are dragged together, and rest on top of whatever they meet.
class DraggedObjects {
public:
    /// Takes objects of the level. They pass through each other and through held objects. They also
    /// pass through what is pinned to them and stands higher, such as a carried barrel.
    DraggedObjects(LevelScene& scene, const QStringList& ids);
    /// Takes an object that is not in the level yet. It starts at the origin.
    DraggedObjects(LevelScene& scene, const sortcore::Look& look, bool flipX);

    /// Returns the height to add to `offset` to put the objects at rest. The offset counts from
    /// where they started. They climb out of what they would be inside, and otherwise fall onto
    /// what is below them, or onto the ground.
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
    /// The height at which the lowest of the objects started.
    int lowest_ = sortcore::maxCoordinate;
};

/// Returns the height of the highest top under a point, or else that of the bare ground.
int surfaceUnder(LevelScene& scene, Vec3 point, const QString& ignoredId);

} // namespace upstage
