#include "ui/dialogs/voxel_preview.hpp"

#include "formats/file_error.hpp"
#include "import/sources.hpp"
#include "scene/appearance.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QtConcurrentRun>

namespace upstage {

VoxelPreview::VoxelPreview(QString path) : path_(std::move(path)) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(560, 260);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        shown_ = watcher_.result();
        working_ = false;
        startIfIdle();
        update();
        emit changed();
    });
}

void VoxelPreview::setOptions(const VoxelOptions& options) {
    pendingOptions_ = options;
    startIfIdle();
}

void VoxelPreview::startIfIdle() {
    if (pendingOptions_ && !working_) {
        working_ = true;
        watcher_.setFuture(QtConcurrent::run(&VoxelPreview::spritesOf, path_, *pendingOptions_));
        pendingOptions_.reset();
    }
}

VoxelPreview::Sprites VoxelPreview::spritesOf(const QString& path, const VoxelOptions& options) {
    constexpr std::size_t maxShown = 4;
    Imported imported;
    try {
        imported = readSource(path, options);
    } catch (const FileError& error) {
        return {.caption = error.message()};
    }
    if (imported.sets.empty() || imported.sets.front().props.empty()) {
        return {.caption = tr("The file has no voxels.")};
    }
    std::vector<Prop>& props = imported.sets.front().props;
    ImageCache images(imported.images);
    std::vector<Appearance> shown;
    QRect allBounds;
    for (std::size_t i = 0; i < std::min(props.size(), maxShown); ++i) {
        for (PropPart& part : props[i].parts) {
            part.shape.reset(); // Its heightmap is not on disk yet.
        }
        allBounds |= shown.emplace_back(Appearance::of(props[i], {}, images)).bounds;
    }
    const int gap = 2 + allBounds.width() / 10;
    int width = -gap;
    for (const Appearance& sprite : shown) {
        width += sprite.bounds.width() + gap;
    }
    const QSize first = shown.front().bounds.size();
    const std::size_t parts = props.front().parts.size();
    Sprites sprites{.picture = {width, allBounds.height(), QImage::Format_ARGB32_Premultiplied},
                    .caption =
                        tr("%1 props. The first is %2 × %3 pixels, in %4.")
                            .arg(QString::number(props.size()), QString::number(first.width()),
                                 QString::number(first.height()),
                                 parts == 1 ? tr("one part") : tr("%1 parts").arg(parts))};
    sprites.picture.fill(0);
    QPainter painter(&sprites.picture);
    int left = 0;
    for (const Appearance& sprite : shown) {
        const QPoint origin(left - sprite.bounds.left(), -allBounds.top());
        painter.drawImage(origin + sprite.bounds.topLeft(), sprite.picture());
        for (const Cel& cel : sprite.cels.front()) {
            if (sprite.cels.front().size() > 1) {
                sprites.parts << cel.bounds.translated(origin);
            }
        }
        left += sprite.bounds.width() + gap;
    }
    painter.end();
    return sprites;
}

void VoxelPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    const QImage& picture = shown_.picture;
    if (picture.isNull()) {
        return;
    }
    const double fit =
        std::min((width() - 16.0) / picture.width(), (height() - 16.0) / picture.height());
    const double scale = fit > 1 ? std::floor(fit) : fit;
    OverlayPainter overlay(painter,
                           {scale, 0, 0, scale, std::floor((width() - picture.width() * scale) / 2),
                            std::floor((height() - picture.height() * scale) / 2)});
    overlay.image({}, picture);
    painter.setPen(overlay_colour::shape);
    for (const QRect& part : std::as_const(shown_.parts)) {
        painter.drawRect(overlay.toWidget().mapRect(QRectF(part)));
    }
}

} // namespace upstage
