#pragma once

#include "scene/level_scene.hpp"

#include <QSet>

#include <memory>
#include <vector>

/// The tiles around the walk area, in which the audit looks for things as the import does.
namespace upstage::audit {

struct PaintedArea {
    /// It has every layer, but only the tiles near `screen`, only their props, and no objects.
    Level level;
    /// The screen area that the actor's art can cover.
    QRect screen;
    /// For each layer, whether it sorts with the actor.
    std::vector<bool> sortsWithActor;
    /// For each layer, whether the import has already told its ground from its things.
    std::vector<bool> judged;
    /// The props of joined tiles that the import found to stand.
    QSet<QString> standingProps;
    /// The art of the props. It is there so that an image that changes makes a different area.
    std::vector<std::shared_ptr<const Appearance>> appearances;

    friend bool operator==(const PaintedArea&, const PaintedArea&) = default;
};

/// The cost depends on the size of `screen`, and not on that of the level.
PaintedArea copyPaintedArea(LevelScene& scene, const QRect& screen, int actorLayer);

} // namespace upstage::audit
