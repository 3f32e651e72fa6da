#include "model/height_painting.hpp"

#include "model/shape_edits.hpp"

#include <QObject>

#include <stdexcept>

namespace upstage {
namespace {

qsizetype indexOfCell(const QRect& area, QPoint cell) {
    Q_ASSERT(area.contains(cell));
    return qsizetype{area.bottom() - cell.y()} * area.width() + cell.x() - area.left();
}

template <typename Visit>
void forEachCell(const QRect& area, Visit visit) {
    for (int z = area.top(); z <= area.bottom(); ++z) {
        for (int x = area.left(); x <= area.right(); ++x) {
            visit(QPoint(x, z));
        }
    }
}

ShapeSpec mapOver(const ShapeSpec& map, const QRect& area) {
    ShapeSpec result{.kind = ShapeSpec::Kind::Heightmap, .min = map.min, .unknown = map.unknown};
    result.origin = {-area.left(), area.bottom() + 1};
    result.heights = {area.size(), QList<quint16>(qsizetype{area.width()} * area.height())};
    forEachCell(area & cellsOf(map), [&](QPoint cell) {
        result.heights.values[indexOfCell(area, cell)] =
            static_cast<quint16>(columnHeight(map, cell));
    });
    return result;
}

int brushedHeight(int height, const HeightBrush& brush) {
    switch (brush.action) {
    case HeightBrush::Action::Raise:
        return height == 0 ? 0 : height + brush.step;
    case HeightBrush::Action::Lower:
        return height == 0 ? 0 : std::max(1, height - brush.step);
    case HeightBrush::Action::Erase:
        return 0;
    default:
        return brush.height;
    }
}

} // namespace

QRect cellsOf(const ShapeSpec& map) {
    return {QPoint(-map.origin.x(), map.origin.y() - map.heights.size.height()), map.heights.size};
}

int columnHeight(const ShapeSpec& map, QPoint cell) {
    const QRect area = cellsOf(map);
    return !area.isEmpty() && area.contains(cell) ? map.heights.values[indexOfCell(area, cell)] : 0;
}

std::optional<QPoint> columnShownAt(const ShapeSpec& map, QPoint pixel) {
    const QRect area = cellsOf(map);
    const int baseZ = -pixel.y() - 1 - map.min.y;
    for (int z = area.top(); z <= std::min(area.bottom(), baseZ); ++z) {
        const int height = columnHeight(map, {pixel.x(), z});
        if (height > 0 && z + height >= baseZ) {
            return QPoint(pixel.x(), z);
        }
    }
    return std::nullopt;
}

QRegion brushedCells(QPoint from, QPoint to, int size) {
    const QPoint way = to - from;
    const int steps = std::max({std::abs(way.x()), std::abs(way.y()), 1});
    QRegion cells;
    for (int step = 0; step <= steps; ++step) {
        cells += QRect(from + way * (1.0 * step / steps) - QPoint(size / 2, size / 2),
                       QSize(size, size));
    }
    return cells;
}

QRegion floodedCells(const ShapeSpec& map, QPoint start) {
    const QRect area = cellsOf(map);
    const int height = columnHeight(map, start);
    std::vector<bool> seen(map.heights.values.size());
    const auto joins = [&](QPoint cell) {
        return !area.isEmpty() && area.contains(cell) && !seen[indexOfCell(area, cell)] &&
               columnHeight(map, cell) == height;
    };
    QRegion cells;
    for (QList<QPoint> open{start}; !open.isEmpty();) {
        QPoint left = open.takeLast();
        if (!joins(left)) {
            continue;
        }
        while (joins(left - QPoint(1, 0))) {
            --left.rx();
        }
        QPoint cell = left;
        for (; joins(cell); ++cell.rx()) {
            seen[indexOfCell(area, cell)] = true;
            open << cell + QPoint(0, 1) << cell - QPoint(0, 1);
        }
        cells += QRect(left, QSize(cell.x() - left.x(), 1));
    }
    return cells;
}

std::optional<ShapeSpec> paintedHeights(const ShapeSpec& map, const QRegion& cells,
                                        const HeightBrush& brush) {
    const QRect area = cellsOf(map) | cells.boundingRect();
    if (std::max(area.width(), area.height()) > maxFootprintSide) {
        throw std::invalid_argument(QObject::tr("a heightmap is at most %1 pixels wide and deep")
                                        .arg(maxFootprintSide)
                                        .toStdString());
    }
    ShapeSpec grown = mapOver(map, area);
    for (const QRect& run : cells) {
        forEachCell(run, [&](QPoint cell) {
            quint16& height = grown.heights.values[indexOfCell(area, cell)];
            height =
                static_cast<quint16>(std::min(brushedHeight(height, brush), sortcore::maxHeight));
        });
    }
    QRect used;
    forEachCell(area, [&](QPoint cell) {
        if (columnHeight(grown, cell) > 0) {
            used |= QRect(cell, cell);
        }
    });
    return used.isEmpty() ? std::nullopt : std::optional(mapOver(grown, used));
}

ShapeSpec heightsInPlaceOf(const ShapeSpec& shape, const Heights& heights) {
    const sortcore::Box box = boundingBox(shape);
    return {
        .kind = ShapeSpec::Kind::Heightmap,
        .min = {0, box.min.y, 0},
        .heights = heights,
        .origin = {heights.size.width() / 2 - footOf(shape).x, box.min.z + heights.size.height()}};
}

} // namespace upstage
