#include "project/file_summary.hpp"

#include "formats/level_files.hpp"
#include "formats/project_files.hpp"
#include "problems/live_level.hpp"
#include "scene/painting.hpp"

#include <QPainter>

#include <algorithm>

namespace upstage {
namespace {

QImage blankThumbnail(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Paints at twice the size, because scaling down a finished picture gives smoother edges.
QImage thumbnailOf(LevelScene& scene, QSize size) {
    QImage image = blankThumbnail(size * 2);
    const QRect area = extentOf(scene);
    const double scale = std::min(static_cast<double>(image.width()) / area.width(),
                                  static_cast<double>(image.height()) / area.height());
    QPainter painter(&image);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(scale, scale);
    painter.translate(-QRectF(area).center());
    painter.setClipRect(area);
    paintLevel(painter, scene, area);
    painter.end();
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

FileSummary summariseLevel(const QString& path, QSize size) {
    LevelFiles files;
    LiveLevel level(checkLimits(files.load(path), path));
    const auto count = std::ranges::count_if(level.problems.problems(), [](const auto& problem) {
        return problem->severity != Problem::Severity::Hint;
    });
    return {thumbnailOf(level.scene, size),
            static_cast<int>(count),
            {},
            files.knownPaths() + level.appearances.imagePaths()};
}

/// The thumbnail has six props from all over the set.
FileSummary summariseSet(const QString& path, QSize size) {
    constexpr int columns = 3;
    constexpr int rows = 2;
    const PropSet set = LevelFiles().loadSet(path);
    const int count = static_cast<int>(set.props.size());
    const int shown = std::min(count, columns * rows);
    const QSize cell(size.width() / columns, size.height() / rows);
    QImage image = blankThumbnail(size);
    QPainter painter(&image);
    ImageCache images;
    for (int index = 0; index < shown; ++index) {
        const QImage picture =
            Appearance::of(set.props[index * count / shown], {}, images).picture();
        if (!picture.isNull()) {
            painter.drawImage(index % columns * cell.width(), index / columns * cell.height(),
                              picture.scaled(cell, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        }
    }
    painter.end();
    return {image, count, {}, {path}};
}

} // namespace

FileSummary summarise(const QString& path, QSize thumbnail) {
    try {
        return path.endsWith(levelEnding, Qt::CaseInsensitive) ? summariseLevel(path, thumbnail)
                                                               : summariseSet(path, thumbnail);
    } catch (const FileError& error) {
        return {blankThumbnail(thumbnail), 0, error.message(), {path}};
    }
}

} // namespace upstage
