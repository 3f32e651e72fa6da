#pragma once

#include "scene/level_scene.hpp"

class QPainter;

/// The picture of a level. The painter's coordinates are the level's screen pixels.
namespace upstage {

void paintSprite(QPainter& painter, const DrawItem& sprite);
/// Whole sprites, in the scene's order.
void paintLevel(QPainter& painter, LevelScene& scene, const QRect& area);

/// At scale 1, on a transparent background. Null if there is no memory for it.
QImage renderLevel(LevelScene& scene, const QRect& area,
                   QImage::Format format = QImage::Format_ARGB32_Premultiplied);
/// The same with a depth test at each pixel of the graph layers: the truth about their solids. Art
/// that reaches beyond its solid keeps the scene's order.
QImage renderByDepth(LevelScene& scene, const QRect& area,
                     QImage::Format format = QImage::Format_ARGB32_Premultiplied);

/// `colour` where two pictures of one size differ, and how many such pixels there are.
struct Difference {
    QImage marks;
    qint64 pixels = 0;
};
Difference differenceOf(const QImage& first, const QImage& second, QRgb colour);

/// The level's bounds, or else all of its art, or else one pixel.
QRect extentOf(LevelScene& scene);

} // namespace upstage
