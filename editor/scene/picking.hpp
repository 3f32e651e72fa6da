#pragma once

#include "scene/level_scene.hpp"

/// Finds what is under the pointer. Hidden and locked layers are skipped.
namespace upstage {

/// Returns the objects whose art covers the pixel, the front one first.
QStringList objectsAt(LevelScene& scene, QPoint pixel);
/// Returns the same objects, and then the tiles there that a pin can order: those of graph layers.
QStringList selectableAt(LevelScene& scene, QPoint pixel);
/// Returns the objects whose art covers any pixel of the area, back to front.
QStringList objectsIn(LevelScene& scene, const QRect& area);

/// Returns the marker whose outline is nearest to the point, if that is within `reach`. A point
/// marker counts from twice as far.
QString markerNear(const Level& level, QPointF point, double reach);
/// Returns the markers whose area has the point, the smallest first.
QStringList markersAround(const Level& level, QPointF point);
/// Returns the markers that lie wholly in the area.
QStringList markersIn(const Level& level, const QRect& area);

/// A socket of an object, with its current position.
struct SocketSpot {
    Hold hold;
    Vec3 position;
};

/// Returns the sockets in `area`, except those of `held` and of what it holds.
std::vector<SocketSpot> socketsIn(LevelScene& scene, const QRect& area, const QString& held);

} // namespace upstage
