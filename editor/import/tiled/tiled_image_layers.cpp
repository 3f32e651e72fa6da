#include "import/tiled/tiled_image_layers.hpp"

#include "model/names.hpp"

#include <QtMath>

namespace upstage::tiled {
namespace {

/// The limit on the copies of images in all repeating layers together.
constexpr qint64 maxCopies = 1'000'000;

} // namespace

void ImageLayerConverter::add(const MapLayer& source, QPoint corner, Layer& layer) {
    Q_ASSERT(source.image);
    const QSize size = source.image->size;
    const QRect first(corner, size);
    const QRect copies = size.isEmpty() ? QRect(0, 0, 1, 1) : copiesOf(source, first);
    const TileGrid grid{.size = size};
    // Without a camera, the copies show what Tiled draws. A camera repeats them all.
    const auto repeatOf = [](bool repeats, int count, int length) {
        return repeats ? static_cast<int>(
                             std::min<qint64>(qint64{count} * length, sortcore::maxCoordinate))
                       : 0;
    };
    layer.settings.repeat = {repeatOf(source.repeatX, copies.width(), size.width()),
                             repeatOf(source.repeatY, copies.height(), size.height())};
    const bool asTiles = (copies.width() > 1 || copies.height() > 1) &&
                         std::max(size.width(), size.height()) <= maxCellSize &&
                         Cell{copies.top(), copies.left()}.withinLimits() &&
                         Cell{copies.bottom(), copies.right()}.withinLimits();
    const QPoint origin(size.width() / 2, asTiles ? size.height() / 2 : size.height());
    const QString prop = props_.propOf(*source.image, origin);
    if (asTiles) {
        layer.settings.grid = grid;
        layer.settings.offset = atHeight(first.topLeft());
    }
    const QString id =
        propNameOf(prop) + "-layer" +
        QString::fromLatin1(source.settings.source.toUtf8().toPercentEncoding({}, "-"));
    for (int row = copies.top(); row <= copies.bottom(); ++row) {
        for (int column = copies.left(); column <= copies.right(); ++column) {
            if (asTiles) {
                layer.tiles[{row, column}] = {prop};
                continue;
            }
            const QPoint at = first.topLeft() + grid.boundsOf({row, column}).topLeft() + origin;
            const std::size_t number = layer.objects.size();
            layer.objects.push_back(
                {number == 0 ? id : QString(id + u'+' + QString::number(number)), prop,
                 atHeight(at)});
        }
    }
}

QRect ImageLayerConverter::copiesOf(const MapLayer& layer, const QRect& first) {
    const QRect area = bounds_.translated(-first.topLeft());
    const auto index = [](int at, int length) { return qFloor(static_cast<double>(at) / length); };
    QRect copies(0, 0, 1, 1);
    if (layer.repeatX) {
        copies.setLeft(index(area.left(), first.width()));
        copies.setRight(index(area.right(), first.width()));
    }
    if (layer.repeatY) {
        copies.setTop(index(area.top(), first.height()));
        copies.setBottom(index(area.bottom(), first.height()));
    }
    const qint64 count = qint64{copies.width()} * copies.height();
    if (count > 1 && copies_ + count > maxCopies) {
        result_.note(QObject::tr("The image of “%1” would repeat too often, and is there once.")
                         .arg(layer.settings.name));
        return {0, 0, 1, 1};
    }
    copies_ += count;

    return copies;
}

} // namespace upstage::tiled
