#include "import/ldtk/ldtk_background.hpp"

#include <QPainter>

namespace upstage::ldtk {
namespace {

/// A large level is covered in blocks, so that it needs no image as large as itself.
constexpr int blockSide = 512;

void coverWithBlocks(Layer& layer, QSize area, const QString& id, const QString& name,
                     const Art& block, ArtStore& art) {
    const QSize step = art.image(block.image).size();
    Q_ASSERT(!step.isEmpty());
    art.countPieces(qint64{area.width() / step.width() + 1} * (area.height() / step.height() + 1));
    for (int y = 0; y < area.height(); y += step.height()) {
        for (int x = 0; x < area.width(); x += step.width()) {
            const QSize size = step.boundedTo(area - QSize(x, y));
            const QString prop = art.prop(backgroundSet, name + u'-' + sizeName(size), [&] {
                return Art{block.image, QRect({0, 0}, size)};
            });
            layer.objects.push_back({id + Tileset::nameOf({x, y}), prop, atHeight({x, y})});
        }
    }
}

void addBackgroundColour(Layer& layer, QSize size, const QColor& colour, ArtStore& art) {
    const QString name = colour.name().mid(1);
    const Art block =
        art.painted("background-" + name, {blockSide, blockSide}, [&](QPainter& painter) {
            painter.fillRect(0, 0, blockSide, blockSide, colour);
        });
    coverWithBlocks(layer, size, "background-colour", name, block, art);
}

void addBackgroundImage(Layer& layer, QSize size, Record& level, ArtStore& art) {
    Art picture{art.imageFor(level["bgRelPath"].path())};
    QPoint corner;
    // LDtk leaves out the position if it could not read the image.
    if (const auto found = level.find("__bgPos")) {
        Record placing(*found);
        corner = placing["topLeftPx"].exactPoint(maxPixelOffset).toPoint();
        const Field crop = placing["cropRect"];
        const std::vector<Field> sides = crop.items();
        const QPointF scale = placing["scale"].exactPoint(sortcore::maxExtent);
        if (sides.size() != 4 || scale.x() <= 0 || scale.y() <= 0) {
            found->fail(QObject::tr("expected a cropRect of four numbers and a scale above 0"));
        }
        const auto side = [&](int index) { return sides[index].number(0, sortcore::maxArtSide); };
        // The crop may cut through pixels. The nearest whole pixels are scaled to the same area.
        const QRect region(QPoint(qRound(side(0)), qRound(side(1))),
                           QPoint(qRound(side(0) + side(2)) - 1, qRound(side(1) + side(3)) - 1));
        picture.region = QRect(region.topLeft(), region.size().expandedTo({1, 1}));
        picture.adjust.scale = {scale.x() * std::max(side(2), 1.0) / picture.region->width(),
                                scale.y() * std::max(side(3), 1.0) / picture.region->height()};
    }
    const QString name = "image" + QString::number(level["uid"].integer(0, maxUid));
    const auto mode = level.find("bgPos");
    const QImage pattern = mode && mode->text() == u"Repeat" ? art.pixelsOf(picture) : QImage();
    if (pattern.isNull()) {
        layer.objects.push_back({"background-image",
                                 art.prop(backgroundSet, name, [&] { return picture; }),
                                 atHeight(corner)});
        return;
    }
    const auto whole = [](int length) { return length * std::max(1, blockSide / length); };
    const QRect area(0, 0, whole(pattern.width()), whole(pattern.height()));
    const Art block = art.painted("background-" + name, area.size(), [&](QPainter& painter) {
        paintRepeated(painter, pattern, area, corner);
    });
    coverWithBlocks(layer, size, "background-image", name, block, art);
}

} // namespace

Layer readBackground(Record& level, QSize size, ArtStore& art) {
    Layer layer{{.name = QObject::tr("Level background"),
                 .sort = SortMode::Fixed,
                 .locked = true,
                 .source = "background"}};
    if (const auto colour = level.find("__bgColor")) {
        addBackgroundColour(layer, size, QColor(colour->colour()), art);
    }
    if (level.find("bgRelPath")) {
        addBackgroundImage(layer, size, level, art);
    }
    return layer;
}

} // namespace upstage::ldtk
