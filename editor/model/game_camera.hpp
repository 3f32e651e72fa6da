#pragma once

#include "model/level.hpp"

/// The view that the player has of a level.
namespace upstage {

/// The resolution of a level that states none.
inline constexpr QSize defaultResolution(400, 240);
inline constexpr int maxResolution = 16'384;

/// These return whether any layer of the level does.
bool hasParallax(const Level& level);
bool scrolls(const Level& level);
/// Returns whether the level states a resolution, or has a layer that scrolls.
bool usesCamera(const Level& level);
/// Returns the game's view around `target`. It stays within `limit`, if that is valid.
QRect cameraFrameAt(const LevelSettings& settings, QPoint target, const QRect& limit);
/// Returns the point of a frame that layers scroll by. QRect's own centre is a pixel off.
inline QPoint cameraCentreOf(const QRect& frame) {
    return frame.topLeft() + QPoint(frame.width() / 2, frame.height() / 2);
}
/// Returns the layer's rule, without the bounds of its art.
sortcore::Scrolling scrollingOf(const LevelSettings& level, const LayerSettings& layer);

} // namespace upstage
