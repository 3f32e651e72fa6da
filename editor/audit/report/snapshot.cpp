#include "audit/report/snapshot.hpp"

#include "audit/reach/chunk_grid.hpp"
#include "scene/painting.hpp"

#include <QPainter>

#include <cmath>

namespace upstage::audit {
namespace {

constexpr int snapshotMargin = 32;
constexpr QRgb markColour = 0xFFFF'00C8;

QImage blankImage(const QRect& area) {
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

void paintFigure(QPainter& painter, const Cast& cast, const Figure& figure) {
    const Cel& cel = cast.things[figure.thing].appearance->cels.front()[figure.part];
    painter.drawImage(cel.placed(figure.placement).topLeft(), cel.facing(figure.placement.flipX));
}

void paintGhost(QPainter& painter, const Vicinity& vicinity, const std::vector<int>& drawn) {
    for (const int index : drawn) {
        const Figure& figure = vicinity.figures()[index];
        painter.setCompositionMode(figure.role == Thing::Role::Troupe
                                       ? QPainter::CompositionMode_SourceOver
                                       : QPainter::CompositionMode_DestinationOut);
        painter.setOpacity(figure.role == Thing::Role::Troupe ? 1 : 0.7);
        paintFigure(painter, vicinity.cast(), figure);
    }
}

} // namespace

Snapshot snapshotOf(LevelScene& scene, const Stage& stage, const Finding& finding) {
    const Vec3 at = finding.spot.placement.position;
    QRect area = stage.sweptBy({{at.x, finding.spot.floor, at.z}, at});
    const Cast cast = stage.castAround(area.adjusted(-plotSide, -plotSide, plotSide, plotSide));
    Reliefs reliefs;
    Vicinity vicinity(cast, reliefs);
    Inspector inspector(vicinity, stage.options().minPixels, true);
    std::vector<QPoint> wrong;
    for (const Glitch& glitch : inspector.inspect(finding.spot)) {
        if (glitch.kind == finding.kind &&
            (glitch.culprit < 0 ||
             cast.things[vicinity.figures()[glitch.culprit].thing].name == finding.culprit)) {
            wrong.insert(wrong.end(), glitch.marks.begin(), glitch.marks.end());
        }
    }
    for (const QPoint pixel : wrong) {
        area |= QRect(pixel, pixel);
    }
    area.adjust(-snapshotMargin, -snapshotMargin, snapshotMargin, snapshotMargin);
    Snapshot snapshot{area, blankImage(area), blankImage(area), blankImage(area)};
    for (const QPoint pixel : wrong) {
        snapshot.marks.setPixel(pixel - area.topLeft(), markColour);
    }

    std::vector<int> drawn;
    vicinity.findDrawn(fromQRect(area), drawn);
    QPainter ghost(&snapshot.ghost);
    ghost.translate(-area.topLeft());
    paintGhost(ghost, vicinity, drawn);
    ghost.end();

    QPainter picture(&snapshot.picture);
    picture.translate(-area.topLeft());
    for (const DrawItem& sprite : scene.visible(area)) {
        if (sprite.group < stage.group()) {
            picture.setOpacity(scene.document().layer(sprite.item->layer).settings.opacity);
            paintSprite(picture, sprite);
        }
    }
    picture.setOpacity(1);
    for (const int index : drawn) {
        paintFigure(picture, cast, vicinity.figures()[index]);
    }
    picture.end();
    return snapshot;
}

std::vector<HeatTile> heatMapOf(std::span<const Finding> findings) {
    int most = 1;
    for (const Finding& finding : findings) {
        most = finding.accepted ? most : std::max(most, finding.pixels);
    }
    std::vector<HeatTile> tiles;
    QHash<QPoint, std::size_t> indices;
    for (const Finding& finding : findings) {
        for (const Heat& heat : finding.accepted ? std::span<const Heat>() : finding.heat) {
            const QPoint pixel = onScreen(heat.at);
            const QPoint corner(pixel.x() & -plotSide, pixel.y() & -plotSide);
            if (!indices.contains(corner)) {
                indices.insert(corner, tiles.size());
                tiles.push_back({corner, blankImage({0, 0, plotSide, plotSide})});
            }
            QImage& image = tiles[indices.value(corner)].image;
            const double share = std::sqrt(std::min(1.0, static_cast<double>(heat.pixels) / most));
            const QRgb colour =
                qPremultiply(qRgba(255, qRound(220 * (1 - share)), 0, qRound(150 + 80 * share)));
            if (qAlpha(colour) > qAlpha(image.pixel(pixel - corner))) {
                image.setPixel(pixel - corner, colour);
            }
        }
    }
    return tiles;
}

} // namespace upstage::audit
