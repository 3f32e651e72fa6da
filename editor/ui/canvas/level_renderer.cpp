#include "ui/canvas/level_renderer.hpp"

#include "scene/painting.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage {
namespace {

/// The side of a patch, in display pixels.
constexpr int patchSide = 256;
/// This many patches use about 130 MB.
constexpr qsizetype maxPatches = 512;

} // namespace

LevelRenderer::LevelRenderer(OpenLevel& level) : level_(level) {
    connect(&level.scene(), &LevelScene::areaChanged, this, &LevelRenderer::invalidatePatches);
    connect(&level.problems(), &ProblemList::areaChanged, this, &LevelRenderer::invalidatePatches);
}

void LevelRenderer::setTime(qint64 milliseconds) {
    time_ = milliseconds;
    level_.scene().setTime(time_);
    if (pointOrderScene_) {
        pointOrderScene_->setTime(time_);
    }
}

void LevelRenderer::setGameCamera(std::optional<QPoint> centre) {
    gameCamera_ = centre;
    level_.scene().setCamera(centre);
}

void LevelRenderer::paint(QPainter& painter, const Camera& camera, const ViewOptions& options,
                          const QColor& background) {
    if (options.preview != Preview::Point) {
        pointOrderScene_.reset();
    }
    animated_ = false;
    differences_.reset();
    painter.save();
    // The rest of this function uses display pixels.
    const double ratio = camera.deviceScale() / camera.scale();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(camera.deviceOrigin());
    const QRect area = camera.visibleArea();
    if (canComparePixels(camera)) {
        patches_.clear();
        drawFrame(area, options, background);
        painter.scale(camera.deviceScale(), camera.deviceScale());
        painter.drawImage(area.topLeft(), frame_);
    } else {
        painter.fillRect(QRectF(area.topLeft() * camera.deviceScale(),
                                QSizeF(area.size()) * camera.deviceScale()),
                         background);
        paintPatches(painter, camera, options.preview);
    }
    painter.restore();
}

LevelScene& LevelRenderer::sceneFor(Preview preview) {
    if (preview == Preview::Point && !pointOrderScene_) {
        pointOrderScene_.emplace(level_.document(), level_.live().appearances, SortMode::Point)
            .setTime(time_);
    }
    LevelScene& scene = preview == Preview::Point ? *pointOrderScene_ : level_.scene();
    scene.setCamera(gameCamera_);
    return scene;
}

void LevelRenderer::drawFrame(const QRect& area, const ViewOptions& options,
                              const QColor& background) {
    if (frame_.size() != area.size()) {
        frame_ = QImage(area.size(), QImage::Format_RGB32);
    }
    frame_.fill(background);
    QPainter painter(&frame_);
    LevelScene& scene = sceneFor(options.preview);
    if (options.preview != Preview::Pixel && !options.differences) {
        painter.translate(-area.topLeft());
        const std::vector<DrawItem> sprites = scene.drawList(area);
        paintSprites(painter, level_.document(), sprites, area);
        animated_ = std::ranges::any_of(sprites, [](const DrawItem& sprite) {
            return sprite.item->appearance->cels.size() > 1;
        });
        return;
    }
    const QImage byGraph = renderLevel(level_.scene(), area);
    const QImage other =
        options.preview == Preview::Point ? renderLevel(scene, area) : renderByDepth(scene, area);
    painter.setOpacity(options.differences ? 0.45 : 1);
    painter.drawImage(0, 0, options.preview == Preview::Graph ? byGraph : other);
    if (options.differences) {
        const Difference difference = differenceOf(byGraph, other, overlay_colour::wrong.rgb());
        painter.setOpacity(1);
        painter.drawImage(0, 0, difference.marks);
        differences_ = difference.pixels;
    }
}

void LevelRenderer::paintPatches(QPainter& painter, const Camera& camera, Preview preview) {
    if (patchScale_ != camera.deviceScale() || patchPreview_ != preview ||
        patches_.size() > maxPatches) {
        patches_.clear();
        patchScale_ = camera.deviceScale();
        patchPreview_ = preview;
    }
    const QRect view = camera.visibleArea();
    const auto index = [&](int pixel) { return qFloor(pixel * patchScale_ / patchSide); };
    for (int y = index(view.top()); y <= index(view.bottom() + 1); ++y) {
        for (int x = index(view.left()); x <= index(view.right() + 1); ++x) {
            QImage& patch = patches_[{x, y}];
            if (patch.isNull()) {
                patch = QImage(patchSide, patchSide, QImage::Format_ARGB32_Premultiplied);
                patch.fill(Qt::transparent);
                QPainter onPatch(&patch);
                onPatch.setRenderHint(QPainter::SmoothPixmapTransform, patchScale_ >= 0.5);
                onPatch.translate(-x * patchSide, -y * patchSide);
                onPatch.scale(patchScale_, patchScale_);
                paintLevel(onPatch, sceneFor(preview), areaOf({x, y}));
            }
            painter.drawImage(x * patchSide, y * patchSide, patch);
        }
    }
}

void LevelRenderer::invalidatePatches(const QRect& area) {
    patches_.removeIf([&](QHash<QPoint, QImage>::iterator patch) {
        return areaOf(patch.key()).intersects(area);
    });
}

QRect LevelRenderer::areaOf(QPoint patch) const {
    const double side = patchSide / patchScale_;
    return QRectF(QPointF(patch) * side, QSizeF(side, side)).toAlignedRect();
}

} // namespace upstage
