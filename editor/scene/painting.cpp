#include "scene/painting.hpp"

#include <sortcore/depth_buffer.hpp>
#include <sortcore/shadow_merger.hpp>

#include <QPainter>

namespace upstage {
namespace {

/// The depth buffer covers only this many rows at a time, however tall the picture is.
constexpr int bandHeight = 512;

template <typename Paint>
QImage render(const QRect& area, QImage::Format format, Paint paint) {
    QImage image(area.size(), format);
    image.fill(Qt::transparent);
    // Qt's painter reaches only so far, so a larger picture is painted block by block.
    constexpr int blockSide = 16'384;
    for (int y = 0; y < image.height(); y += blockSide) {
        for (int x = 0; x < image.width(); x += blockSide) {
            const QRect block = QRect(x, y, blockSide, blockSide) & image.rect();
            QImage view(image.scanLine(y) + qsizetype{x} * image.depth() / 8, block.width(),
                        block.height(), image.bytesPerLine(), format);
            QPainter painter(&view);
            painter.translate(-area.topLeft() - block.topLeft());
            paint(painter, block.translated(area.topLeft()));
        }
    }
    return image;
}

/// Paints a list of sprites one by one, and leaves out the pixels that a shadow loses to another.
class SpritePainter {
public:
    SpritePainter(const std::vector<DrawItem>& sprites, const QRect& area) {
        for (const DrawItem& sprite : sprites) {
            if (sprite.item->role() == Role::Shadow) {
                const sortcore::Frame& frame = sprite.item->appearance->look.frames()[sprite.frame];
                shadows_.add(frame.alphas[sprite.sprite.part], sprite.placement);
            }
        }
        shadows_.merge(fromQRect(area));
    }

    /// It must be called for every shadow, in the order of the list.
    void paint(QPainter& painter, const DrawItem& sprite) {
        if (sprite.item->role() != Role::Shadow) {
            paintSprite(painter, sprite);
            return;
        }
        for (const sortcore::Rect& piece : shadows_.piecesOf(nextShadow_++)) {
            painter.drawImage(QPoint(piece.left, piece.top),
                              sprite.cel().facing(sprite.placement.flipX),
                              toQRect(piece).translated(-sprite.bounds().topLeft()));
        }
    }

private:
    sortcore::ShadowMerger shadows_;
    std::size_t nextShadow_ = 0;
};

/// Returns the rectangle `shown` of the sprite, without the pixels that earlier sprites hide.
QImage unhiddenArt(const DrawItem& sprite, const QRect& shown, sortcore::DepthBuffer& depths) {
    QImage art = sprite.cel()
                     .facing(sprite.placement.flipX)
                     .copy(shown.translated(-sprite.bounds().topLeft()));
    for (int y = 0; y < art.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(art.scanLine(y));
        for (int x = 0; x < art.width(); ++x) {
            const sortcore::Vec2 pixel{shown.x() + x, shown.y() + y};
            if (row[x] == 0 || !depths.shows(sprite.shape(), sprite.placement, pixel)) {
                row[x] = 0;
            } else if (qAlpha(row[x]) >= 128) {
                depths.cover(sprite.shape(), sprite.placement, pixel);
            }
        }
    }
    return art;
}

void paintBandByDepth(QPainter& painter, LevelScene& scene, const QRect& band) {
    sortcore::DepthBuffer depths({});
    int group = -1;
    const std::vector<DrawItem> sprites = scene.drawList(band);
    SpritePainter whole(sprites, band);
    for (const DrawItem& sprite : sprites) {
        const LayerSettings& layer = scene.document().layer(sprite.item->layer).settings;
        const QRect shown = sprite.shownBounds() & band;
        painter.setOpacity(layer.opacity);
        if (const Role role = sprite.item->role();
            layer.sort != SortMode::Graph || role == Role::Effect || role == Role::Shadow) {
            whole.paint(painter, sprite);
        } else if (!shown.isEmpty()) {
            if (std::exchange(group, sprite.group) != sprite.group) {
                depths = sortcore::DepthBuffer(fromQRect(band));
            }
            painter.drawImage(shown.topLeft(), unhiddenArt(sprite, shown, depths));
        }
    }
}

} // namespace

void paintSprite(QPainter& painter, const DrawItem& sprite) {
    paintPiece(painter, sprite.bounds().topLeft(), sprite.cel().facing(sprite.placement.flipX),
               sprite.piece);
}

void paintPiece(QPainter& painter, QPoint topLeft, const QImage& image,
                const std::optional<QRect>& piece) {
    if (!piece) {
        painter.drawImage(topLeft, image);
        return;
    }
    // A clip keeps the sampling of the whole image at any zoom. Each corner is rounded by itself,
    // so that neighbouring pieces meet exactly.
    painter.save();
    const QTransform toDevice = painter.worldTransform();
    const QRectF clip = toDevice.mapRect(QRectF(*piece));
    painter.setWorldTransform({});
    painter.setClipRect(
        QRect(clip.topLeft().toPoint(), clip.bottomRight().toPoint() - QPoint(1, 1)),
        Qt::IntersectClip);
    painter.setWorldTransform(toDevice);
    painter.drawImage(topLeft, image);
    painter.restore();
}

void paintSprites(QPainter& painter, const Document& document, const std::vector<DrawItem>& sprites,
                  const QRect& area) {
    painter.save();
    SpritePainter merged(sprites, area);
    for (const DrawItem& sprite : sprites) {
        painter.setOpacity(document.layer(sprite.item->layer).settings.opacity);
        merged.paint(painter, sprite);
    }
    painter.restore();
}

void paintLevel(QPainter& painter, LevelScene& scene, const QRect& area) {
    paintSprites(painter, scene.document(), scene.drawList(area), area);
}

QImage renderLevel(LevelScene& scene, const QRect& area, QImage::Format format) {
    return render(area, format, [&](QPainter& painter, const QRect& block) {
        paintLevel(painter, scene, block);
    });
}

QImage renderByDepth(LevelScene& scene, const QRect& area, QImage::Format format) {
    return render(area, format, [&](QPainter& painter, const QRect& block) {
        for (int top = block.top(); top <= block.bottom(); top += bandHeight) {
            const QRect band = QRect(block.x(), top, block.width(), bandHeight) & block;
            painter.setClipRect(band);
            paintBandByDepth(painter, scene, band);
        }
    });
}

Difference differenceOf(const QImage& first, const QImage& second, QRgb colour) {
    Q_ASSERT(first.size() == second.size());
    Difference difference{QImage(first.size(), QImage::Format_ARGB32_Premultiplied)};
    for (int y = 0; y < difference.marks.height(); ++y) {
        const auto* a = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* b = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        auto* marks = reinterpret_cast<QRgb*>(difference.marks.scanLine(y));
        for (int x = 0; x < first.width(); ++x) {
            marks[x] = a[x] != b[x] ? colour : 0;
            difference.pixels += a[x] != b[x] ? 1 : 0;
        }
    }
    return difference;
}

qint64 markWrongPixels(QImage& picture, LevelScene& scene, const QRect& area) {
    const QImage byDepth = renderByDepth(scene, area, picture.format());
    const Difference difference =
        byDepth.isNull() ? Difference() : differenceOf(picture, byDepth, qRgb(255, 0, 255));
    if (difference.marks.isNull()) {
        picture = {};
    } else {
        QPainter(&picture).drawImage(0, 0, difference.marks);
    }
    return difference.pixels;
}

QRect extentOf(LevelScene& scene, const QRect& otherArt) {
    const std::optional<QRect>& bounds = scene.document().level().settings.bounds;
    const QRect extent = bounds ? *bounds : scene.artBounds() | otherArt;
    return extent.isEmpty() ? QRect(0, 0, 1, 1) : extent;
}

} // namespace upstage
