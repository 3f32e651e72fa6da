#include "ui/prop_editor/height_tool.hpp"

#include "model/shape_edits.hpp"

namespace upstage::prop_editor {
namespace {

using BrushAction = HeightBrush::Action;

/// A taller heightmap is drawn flat, because its image would be too large.
constexpr int maxRaisedHeight = 2'048;

/// Returns a colour from blue for the lowest height to red for the highest.
QColor heightColour(int height, int highest) {
    return QColor::fromHsv(230 - 230 * height / std::max(highest, 1), 200, 255);
}

void paintHeights(OverlayPainter& overlay, const ShapeSpec& map, bool raised) {
    const QRect cells = cellsOf(map);
    const int highest = boundingBox(map).max.y - map.min.y;
    const int raisedRows = raised && highest <= maxRaisedHeight ? highest : 0;
    QImage image(cells.width(), cells.height() + raisedRows, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int x = 0; x < cells.width(); ++x) {
        // Near columns come first. A column behind them shows only where it rises above them.
        int covered = image.height();
        for (int z = 0; z < cells.height(); ++z) {
            const int height = columnHeight(map, cells.topLeft() + QPoint(x, z));
            const int foot = image.height() - 1 - z;
            const int top = foot - std::min(height, raisedRows);
            if (height == 0 || top >= covered) {
                continue;
            }
            const QColor colour = heightColour(height, highest);
            image.setPixel(x, top, colour.rgb());
            const QRgb side = colour.darker(220).rgb() & 0x90FF'FFFFU;
            for (int y = top + 1; y <= std::min(foot, covered - 1); ++y) {
                image.setPixel(x, y, side);
            }
            covered = top;
        }
    }
    overlay.image(onScreen({cells.left(), map.min.y + raisedRows, cells.bottom() + 1}), image, 0.6);
}

} // namespace

const ShapeSpec& HeightTool::map() const {
    const std::optional<ShapeSpec> shape =
        session().hasShape() ? std::optional(session().shape()) : std::nullopt;
    if (shape != mapSource_) {
        mapSource_ = shape;
        map_ = {.kind = ShapeSpec::Kind::Heightmap};
        if (shape) {
            session().attempt([&] { map_ = withForm(*shape, ShapeForm::Heightmap); });
        }
    }
    return map_;
}

void HeightTool::press(const PointerState& pointer) {
    shapeBefore_ = session().shape();
    mapBefore_ = map();
    plane_ = planeAt(pointer);
    first_ = last_ = cellAt(pointer, plane_);
    stroke_ = brush_.action == BrushAction::Fill ? floodedCells(mapBefore_, first_) : QRegion();
    session().beginDrag(tr("Paint Heights"));
    move(pointer);
}

void HeightTool::move(const PointerState& pointer) {
    if (!session().dragging()) {
        return;
    }
    if (brush_.action != BrushAction::Fill) {
        const QPoint cell = cellAt(pointer, plane_);
        stroke_ = pointer.has(Qt::ShiftModifier) ? QRect(first_, first_) | QRect(cell, cell)
                                                 : stroke_ + brushedCells(last_, cell, brush_.size);
        last_ = cell;
    }
    session().drag([&](Prop& prop) {
        const std::optional<ShapeSpec> painted = paintedHeights(mapBefore_, stroke_, brush_);
        if (!painted) {
            session().clearShapeIn(prop);
        } else if (painted->heights != mapBefore_.heights || painted->origin != mapBefore_.origin) {
            session().reshapeIn(prop, shapeBefore_, *painted);
        }
    });
}

void HeightTool::rightClick(const PointerState& pointer) {
    const std::optional<QPoint> cell =
        paintsOnTops_ ? columnShownAt(map(), pointer.pixel()) : cellAt(pointer, 0);
    if (cell && columnHeight(map(), *cell) > 0) {
        brush_.height = columnHeight(map(), *cell);
        emit session().changed();
    }
}

void HeightTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (!map().heights.values.isEmpty()) {
        paintHeights(overlay, map(), paintsOnTops_);
    }
    if (pointer) {
        paintBrush(overlay, *pointer);
    }
}

void HeightTool::paintBrush(OverlayPainter& overlay, const PointerState& pointer) const {
    const int plane = session().dragging() ? plane_ : planeAt(pointer);
    const QPoint cell = cellAt(pointer, plane);
    const bool single = brush_.action == BrushAction::Fill || pointer.has(Qt::ShiftModifier);
    const QRect cells = brushedCells(cell, cell, single ? 1 : brush_.size).boundingRect();
    const int height =
        brush_.action == BrushAction::Set ? brush_.height : columnHeight(map(), cell);
    const Vec3 min{cells.x(), map().min.y, cells.y()};
    overlay.box({min, min + Vec3{cells.width(), height, cells.height()}}, overlay_colour::plain);
    overlay.label(pointer.position, QString::number(columnHeight(map(), cell)),
                  overlay_colour::plain, {30, -18});
}

QString HeightTool::hint() const {
    return tr("Drag to paint. Hold Shift to paint a rectangle. Right-click to pick up a height.");
}

int HeightTool::planeAt(const PointerState& pointer) const {
    if (!paintsOnTops_) {
        return 0;
    }
    if (brush_.action == BrushAction::Set) {
        return brush_.height;
    }
    if (const std::optional<QPoint> cell = columnShownAt(map(), pointer.pixel())) {
        return -pointer.pixel().y() - 1 - map().min.y - cell->y();
    }
    return 0;
}

QPoint HeightTool::cellAt(const PointerState& pointer, int plane) const {
    return withinProp(QPoint(pointer.pixel().x(), -pointer.pixel().y() - 1 - map().min.y - plane));
}

} // namespace upstage::prop_editor
