// The part of OverlayPainter that draws shapes, boxes and depth slices.

#include "ui/kit/overlay_painter.hpp"

namespace upstage {
namespace {

/// More slices than this would hide the art.
constexpr std::size_t maxSlicesDrawn = 8;

/// Simplifies a path with the Douglas-Peucker algorithm. It removes corners that are less than a
/// pixel from a straight line, so that a slanted edge becomes one line.
QPolygonF simplified(const QPolygonF& path) {
    Q_ASSERT(path.size() >= 2);
    std::vector<bool> kept(path.size());
    kept.front() = kept.back() = true;
    for (std::vector<std::pair<qsizetype, qsizetype>> pending{{0, path.size() - 1}};
         !pending.empty();) {
        const auto [first, last] = pending.back();
        pending.pop_back();
        const QLineF chord(path[first], path[last]);
        double farthest = 0.8 * chord.length();
        qsizetype split = first;
        for (qsizetype i = first + 1; i < last; ++i) {
            const QPointF offset = path[i] - path[first];
            if (const double distance = std::abs(offset.x() * chord.dy() - offset.y() * chord.dx());
                distance > farthest) {
                farthest = distance;
                split = i;
            }
        }
        if (split != first) {
            kept[split] = true;
            pending.insert(pending.end(), {{first, split}, {split, last}});
        }
    }
    QPolygonF corners;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (kept[i]) {
            corners << path[i];
        }
    }
    return corners;
}

/// Returns the screen outline, at height 0, of each run of columns in a slice.
QList<QPolygonF> outlinesOf(const sortcore::Shape& shape, std::size_t slice,
                            const Placement& placement) {
    Q_ASSERT(slice < shape.sliceCount());
    const std::vector columns = shape.slice(slice).columns;
    const auto point = [&](std::size_t column, int z) {
        const Vec3 local{shape.bounds().min.x + static_cast<int>(column), 0, z};
        return QPointF(onScreen(mirrored(local, placement.flipX) +
                                Vec3{placement.position.x, 0, placement.position.z}));
    };
    QList<QPolygonF> outlines;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        QPolygonF nearSide;
        QPolygonF farSide;
        for (; column < columns.size() && columns[column]; ++column) {
            nearSide << point(column, columns[column]->nearZ)
                     << point(column + 1, columns[column]->nearZ);
            farSide << point(column, columns[column]->farZ)
                    << point(column + 1, columns[column]->farZ);
        }
        if (!nearSide.isEmpty()) {
            std::ranges::reverse(farSide);
            outlines << simplified(nearSide) + simplified(farSide);
        }
    }
    return outlines;
}

/// Returns the indices of evenly spaced slices, including the top slice.
std::vector<std::size_t> sampleSlices(const sortcore::Shape& shape) {
    const std::size_t count = std::min(shape.sliceCount(), maxSlicesDrawn);
    std::vector<std::size_t> sample;
    for (std::size_t i = 0; i < count; ++i) {
        sample.push_back(count == 1 ? 0 : i * (shape.sliceCount() - 1) / (count - 1));
    }
    return sample;
}

} // namespace

void OverlayPainter::solid(const sortcore::Shape& shape, const Placement& placement,
                           const QColor& colour) {
    int below = shape.bounds(placement).min.y;
    for (const QPolygonF& base : outlinesOf(shape, 0, placement)) {
        polygon(base.translated(0, -below), colour, 40, Qt::DashLine);
    }
    for (const std::size_t index : sampleSlices(shape)) {
        const int top = placement.position.y + shape.slice(index).top;
        for (const QPolygonF& outline : outlinesOf(shape, index, placement)) {
            // Vertical edges are drawn at the near corners, or at the two ends of a round outline.
            const QRectF bounds = outline.boundingRect();
            QList<QLineF> verticalEdges;
            for (const QPointF corner : outline) {
                if (corner.x() == bounds.left() || corner.x() == bounds.right() ||
                    (outline.size() <= 8 && corner.y() == bounds.bottom())) {
                    verticalEdges << QLineF(corner - QPointF(0, below), corner - QPointF(0, top));
                }
            }
            lines(verticalEdges, colour);
            polygon(outline.translated(0, -top), colour);
        }
        below = top;
    }
}

void OverlayPainter::box(const sortcore::Box& box, const QColor& colour) {
    const auto face = [&](int y) {
        return QRectF(onScreen({box.min.x, y, box.max.z}), onScreen({box.max.x, y, box.min.z}));
    };
    polygon(face(box.min.y), colour, 60, Qt::DashLine);
    polygon(face(box.max.y), colour, 25);
    polygon(QRectF(face(box.max.y).bottomLeft(), face(box.min.y).bottomRight()), colour);
}

void OverlayPainter::slice(const sortcore::Shape& shape, const Placement& placement, int y,
                           const QColor& colour) {
    const sortcore::Box bounds = shape.bounds(placement);
    if (y < bounds.min.y || y >= std::max(bounds.max.y, bounds.min.y + 1)) {
        return;
    }
    std::size_t index = 0;
    while (index + 1 < shape.sliceCount() && placement.position.y + shape.slice(index).top <= y) {
        ++index;
    }
    for (const QPolygonF& outline : outlinesOf(shape, index, placement)) {
        polygon(outline.translated(0, -y), colour, 110);
    }
}

void OverlayPainter::slices(const sortcore::Shape& shape, const Placement& placement,
                            const QColor& colour) {
    for (const std::size_t index : sampleSlices(shape)) {
        for (const QPolygonF& outline : outlinesOf(shape, index, placement)) {
            polygon(outline.translated(0, -(placement.position.y + shape.slice(index).top)), colour,
                    70);
        }
    }
}

} // namespace upstage
