#include "import/ldtk/ldtk_art.hpp"

#include "formats/files.hpp"
#include "formats/images.hpp"

#include <QPainter>

namespace upstage::ldtk {
namespace {

constexpr qint64 maxPaintedPixels = qint64{1} << 27;
constexpr qint64 maxPieces = 500'000;

} // namespace

QString ArtStore::prop(const QString& set, const QString& name, const std::function<Art()>& make,
                       const Json::Members& properties) {
    const QString reference = set + u'/' + name;
    if (const auto known = references_.constFind(reference); known != references_.cend()) {
        return *known;
    }
    if (!sets_.contains(set)) {
        sets_.insert(set, imported_.sets.size());
        imported_.sets.push_back({set});
    }
    imported_.sets[sets_[set]].props.push_back(
        {.name = name, .parts = {{.art = make()}}, .properties = properties});
    return *references_.insert(reference);
}

QString ArtStore::imageFor(const QString& path) {
    return documents_.imageFor(path);
}

const QImage& ArtStore::image(const QString& path) {
    if (const auto made = imported_.images.find(path); made != imported_.images.end()) {
        return made->second;
    }
    if (!read_.contains(path)) {
        try {
            read_[path] = readArt(path);
        } catch (const FileError&) {
            read_[path] = {}; // Its props get placeholders, and a problem that gives the cause.
        }
    }
    return read_[path];
}

QImage ArtStore::pixelsOf(const Art& art) {
    const QImage& whole = image(art.image);
    const QRect region = art.region.value_or(whole.rect());
    return whole.rect().contains(region) ? whole.copy(region) : QImage();
}

Art ArtStore::painted(const QString& name, QSize size,
                      const std::function<void(QPainter&)>& paint) {
    const QString file = name + ".png";
    if (!imported_.images.contains(file)) {
        paintedPixels_ += qint64{size.width()} * size.height();
        if (paintedPixels_ > maxPaintedPixels) {
            throw FileError(
                path_, QObject::tr("its repeated and faded art is too large, at “%1”").arg(name));
        }
        QImage made(size, QImage::Format_ARGB32_Premultiplied);
        made.fill(Qt::transparent);
        QPainter painter(&made);
        paint(painter);
        painter.end();
        imported_.images[file] = made;
    }
    return {file};
}

Art ArtStore::faded(const QString& name, Art art, int percent) {
    const QImage pixels = percent < 100 ? pixelsOf(art) : QImage();
    if (!pixels.isNull()) {
        art.region.reset();
        art.image =
            painted(name + "-a" + QString::number(percent), pixels.size(), [&](QPainter& painter) {
                painter.setOpacity(percent / 100.0);
                painter.drawImage(0, 0, pixels);
            }).image;
    }
    return art;
}

void ArtStore::countPieces(qint64 pieces) {
    pieces_ += pieces;
    if (pieces_ > maxPieces) {
        throw FileError(
            path_,
            QObject::tr("its tilesets and backgrounds have more than %1 pieces").arg(maxPieces));
    }
}

void paintRepeated(QPainter& painter, const QImage& pattern, const QRect& area, QPoint corner) {
    if (!pattern.isNull() && !area.isEmpty()) {
        painter.setBrushOrigin(corner);
        painter.fillRect(area, QBrush(pattern));
    }
}

} // namespace upstage::ldtk
