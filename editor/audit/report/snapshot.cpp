#include "audit/report/snapshot.hpp"

#include "audit/detect/suspect_check.hpp"
#include "audit/reach/chunk_grid.hpp"
#include "scene/painting.hpp"

#include <QHash>
#include <QPainter>

#include <algorithm>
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

void paintLocalSprite(QPainter& painter, const LocalScene& local, const LocalScene::Drawn& drawn) {
    const LocalSprite& sprite = local.sprites()[drawn.sprite];
    const Cel& cel = local.copy().objects[sprite.object].appearance->cels.front()[sprite.part];
    paintPiece(painter, cel.placed(sprite.placement).topLeft(), cel.facing(sprite.placement.flipX),
               toQRect(drawn.area));
}

void paintGhost(QPainter& painter, const LocalScene& local,
                const std::vector<LocalScene::Drawn>& drawn) {
    for (const LocalScene::Drawn& one : drawn) {
        const LocalSprite& sprite = local.sprites()[one.sprite];
        painter.setCompositionMode(sprite.role == ObjectCopy::Role::ActorGroup
                                       ? QPainter::CompositionMode_SourceOver
                                       : QPainter::CompositionMode_DestinationOut);
        painter.setOpacity(sprite.role == ObjectCopy::Role::ActorGroup ? 1 : 0.7);
        paintLocalSprite(painter, local, one);
    }
}

std::vector<QPoint> wrongPixelsOf(const Finding& finding, LocalScene& local,
                                  DepthImageCache& depthImages, int minPixels) {
    if (finding.suspect) {
        local.placeActor(finding.pose.placement);
        return SuspectCheck(local, *finding.suspect, depthImages, minPixels, true)
            .detect(finding.pose.placement)
            .value_or(Glitch())
            .marks;
    }
    GlitchDetector detector(local, minPixels, true);
    std::vector<QPoint> wrong;
    for (const Glitch& glitch : detector.detect(finding.pose)) {
        if (glitch.kind == finding.kind &&
            (glitch.culprit < 0 ||
             local.copy().objects[local.sprites()[glitch.culprit].object].name ==
                 finding.culprit)) {
            wrong.insert(wrong.end(), glitch.marks.begin(), glitch.marks.end());
        }
    }
    return wrong;
}

} // namespace

Snapshot snapshotOf(LevelScene& scene, const AuditInput& placed, const Finding& finding) {
    const AuditInput& input = placed.inPose(finding.animation);
    const Vec3 at = finding.pose.placement.position;
    QRect area = input.sweptArea({{at.x, finding.pose.floor, at.z}, at});
    if (finding.suspect) {
        area |= finding.suspect->bounds();
    }
    const SceneCopy copy =
        input.copyAround(area.adjusted(-chunkSize, -chunkSize, chunkSize, chunkSize));
    DepthImageCache depthImages;
    LocalScene local(copy, depthImages);
    const std::vector<QPoint> wrong =
        wrongPixelsOf(finding, local, depthImages, input.options().minPixels);
    for (const QPoint pixel : wrong) {
        area |= QRect(pixel, pixel);
    }
    area.adjust(-snapshotMargin, -snapshotMargin, snapshotMargin, snapshotMargin);
    Snapshot snapshot{area, blankImage(area), blankImage(area), blankImage(area)};
    for (const QPoint pixel : wrong) {
        snapshot.marks.setPixel(pixel - area.topLeft(), markColour);
    }

    std::vector<LocalScene::Drawn> drawn;
    local.findPieces(fromQRect(area), drawn);
    QPainter ghost(&snapshot.ghost);
    ghost.translate(-area.topLeft());
    paintGhost(ghost, local, drawn);
    ghost.end();

    QPainter picture(&snapshot.picture);
    picture.translate(-area.topLeft());
    for (const DrawItem& sprite : scene.visible(area)) {
        if (sprite.group < input.group()) {
            picture.setOpacity(scene.document().layer(sprite.item->layer).settings.opacity);
            paintSprite(picture, sprite);
        }
    }
    picture.setOpacity(1);
    for (const LocalScene::Drawn& one : drawn) {
        paintLocalSprite(picture, local, one);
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
        for (const HeatPoint& heat :
             finding.accepted ? std::span<const HeatPoint>() : finding.heat) {
            const QPoint pixel = onScreen(heat.at);
            const QPoint corner(pixel.x() & -chunkSize, pixel.y() & -chunkSize);
            if (!indices.contains(corner)) {
                indices.insert(corner, tiles.size());
                tiles.push_back({corner, blankImage({0, 0, chunkSize, chunkSize})});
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
