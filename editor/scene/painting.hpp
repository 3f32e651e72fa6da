#pragma once

#include "scene/level_scene.hpp"

class QPainter;

/// Paints a level. The painter's coordinates are the level's screen pixels.
namespace upstage {

void paintSprite(QPainter& painter, const DrawItem& sprite);
/// Paints what lies inside `piece` of an image, or else all of it.
void paintPiece(QPainter& painter, QPoint topLeft, const QImage& image,
                const std::optional<QRect>& piece);
/// Paints sprites of one level in their order. Shadows that overlap in `area` are merged.
void paintSprites(QPainter& painter, const Document& document, const std::vector<DrawItem>& sprites,
                  const QRect& area);
/// Paints the visible sprites that way.
void paintLevel(QPainter& painter, LevelScene& scene, const QRect& area);

/// Renders at scale 1 on a transparent background. Returns a null image if memory runs out.
QImage renderLevel(LevelScene& scene, const QRect& area,
                   QImage::Format format = QImage::Format_ARGB32_Premultiplied);
/// Renders with a depth test at each pixel of the graph layers, which shows their solids exactly.
/// Art that reaches beyond its solid keeps the scene's order.
QImage renderByDepth(LevelScene& scene, const QRect& area,
                     QImage::Format format = QImage::Format_ARGB32_Premultiplied);

/// The difference of two pictures of one size. `marks` has `colour` at each of the `pixels` that
/// differ.
struct Difference {
    QImage marks;
    qint64 pixels = 0;
};
Difference differenceOf(const QImage& first, const QImage& second, QRgb colour);

/// Paints over the pixels of a picture of `area` that differ from renderByDepth, and returns their
/// number. The picture becomes null if memory runs out.
qint64 markWrongPixels(QImage& picture, LevelScene& scene, const QRect& area);

/// Returns the level's bounds, or else the bounds of its art, or else one pixel.
/// `otherArt` covers the art of the level that is not in the scene.
QRect extentOf(LevelScene& scene, const QRect& otherArt = {});

} // namespace upstage
