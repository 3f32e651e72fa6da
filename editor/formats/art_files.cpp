#include "formats/art_files.hpp"

#include "formats/files.hpp"
#include "formats/images.hpp"

namespace upstage {
namespace {

constexpr QStringView heightEnding = u".height";

bool isHeightmap(const QString& path) {
    return stemOf(path).endsWith(heightEnding, Qt::CaseInsensitive);
}

/// Returns the file with this stem among `given`, or else the one beside `neighbour`.
QString findImage(const QString& stem, const QStringList& given, const QString& neighbour) {
    const QDir folder = QFileInfo(neighbour).dir();
    QStringList candidates = given;
    for (const QString& name : folder.entryList({QStringLiteral("*.png")}, QDir::Files)) {
        candidates << folder.filePath(name);
    }
    const auto matches = [&](const QString& path) {
        return stemOf(path).compare(stem, Qt::CaseInsensitive) == 0;
    };
    // If two files have the same name, prefer the one in the same folder.
    std::stable_partition(candidates.begin(), candidates.end(),
                          [&](const QString& path) { return QFileInfo(path).dir() == folder; });
    const auto found = std::ranges::find_if(candidates, matches);
    return found == candidates.end() ? QString() : givenPath(*found);
}

Prop propFromImage(const QString& image, const QString& heightmap) {
    const QImage art = readArt(image);
    const QRect opaque = opaqueBounds(art, art.rect());
    const QRect used = opaque.isEmpty() ? art.rect() : opaque;
    PropPart part{
        .art = {.image = image, .origin = {used.x() + used.width() / 2, used.y() + used.height()}}};
    if (!heightmap.isEmpty()) {
        ShapeSpec shape{.kind = ShapeSpec::Kind::Heightmap, .heights = readHeights(heightmap)};
        sortcore::Box box;
        try {
            box = buildShape(shape).bounds();
        } catch (const std::invalid_argument& error) {
            throw FileError(heightmap, QString::fromUtf8(error.what()));
        }
        const Vec3 size = box.max - box.min;
        shape.origin = {box.min.x + size.x / 2, -box.min.z - size.z / 2};
        part.art.origin.ry() -= size.z / 2;
        if (shape.heights.size.width() == art.width()) {
            part.art.origin.setX(shape.origin.x()); // The two images are aligned.
        }
        shape.heights = {};
        shape.image = heightmap;
        part.shape = shape;
    }
    return {stemOf(image), {part}};
}

} // namespace

QRect opaqueBounds(const QImage& art, const QRect& area) {
    Q_ASSERT(area.isEmpty() || (art.depth() == 32 && art.rect().contains(area)));
    QRect bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(art.constScanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            if (qAlpha(row[x]) != 0 && !bounds.contains(x, y)) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

std::vector<Prop> propsFromImages(const QStringList& paths) {
    QStringList images;
    for (const QString& path : paths) {
        images << (isHeightmap(path)
                       ? findImage(stemOf(path).chopped(heightEnding.size()), paths, path)
                       : givenPath(path));
        if (images.back().isEmpty()) {
            throw FileError(path, QObject::tr("is a heightmap, and its art is not beside it"));
        }
    }
    images.removeDuplicates();
    std::vector<Prop> props;
    for (const QString& image : images) {
        props.push_back(
            propFromImage(image, findImage(stemOf(image) + heightEnding.toString(), paths, image)));
    }
    return props;
}

} // namespace upstage
