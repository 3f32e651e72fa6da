#pragma once

#include "scene/level_scene.hpp"

/// What is under the pointer. Hidden and locked layers are passed over.
namespace upstage {

/// The objects whose art covers the pixel, the front one first.
QStringList objectsAt(LevelScene& scene, QPoint pixel);
/// The objects whose art covers any pixel of the area, back to front.
QStringList objectsIn(LevelScene& scene, const QRect& area);

/// A socket of an object, where it is now.
struct SocketSpot {
    Hold hold;
    Vec3 position;
};

/// The sockets in `area` that are not those of `held` or of what it holds.
std::vector<SocketSpot> socketsIn(LevelScene& scene, const QRect& area, const QString& held);

} // namespace upstage
