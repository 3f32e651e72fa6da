#include "ui/prop_editor/shape_tool.hpp"

namespace upstage::prop_editor {
namespace {

using HandleRole = ShapeHandle::Role;

QString captionOf(HandleRole role, const ShapeSpec& shape) {
    const sortcore::Box box = boundingBox(shape);
    const Vec3 size = box.max - box.min;
    switch (role) {
    case HandleRole::Left:
    case HandleRole::Right:
        return PropTool::tr("Width %1").arg(size.x);
    case HandleRole::Top:
    case HandleRole::Bottom:
        return formOf(shape) == ShapeForm::Flat ? PropTool::tr("Depth %1").arg(size.z)
                                                : PropTool::tr("Height %1").arg(size.y);
    case HandleRole::Depth:
        return PropTool::tr("Depth %1").arg(size.z);
    case HandleRole::Slant:
        return PropTool::tr("Skew %1, depth %2").arg(shape.skew).arg(size.z);
    case HandleRole::Base:
        return PropTool::tr("Base %1: drag down to the ground").arg(box.min.y);
    case HandleRole::NewCorner:
        return PropTool::tr("New corner");
    default:
        return PropTool::tr("Right-click to remove");
    }
}

} // namespace

void ShapeTool::press(const PointerState& pointer) {
    const std::optional<ShapeHandle> handle = handleAt(pointer);
    for (const DrawItem& sprite : preview().sprites()) {
        if (!handle && sprite.covers(pointer.pixel())) {
            session().setCurrent(&CurrentItems::part, static_cast<int>(sprite.sprite.part));
        }
    }
    if (handle || isOverShape(pointer)) {
        draggedHandle_ = handle.value_or(ShapeHandle{});
        before_ = session().shape();
        start_ = pointer.position;
        moved_ = false;
        session().beginDrag(handle ? tr("Change Shape") : tr("Move Shape"));
    }
}

void ShapeTool::move(const PointerState& pointer) {
    const QPoint distance = (pointer.position - start_).toPoint();
    moved_ = moved_ || !distance.isNull();
    if (session().dragging() && moved_) {
        session().drag([&](Prop& prop) {
            session().reshapeIn(prop, before_, draggedShape(before_, draggedHandle_, distance));
        });
    }
}

void ShapeTool::rightClick(const PointerState& pointer) {
    const std::optional<ShapeHandle> handle = handleAt(pointer);
    if (handle && handle->role == HandleRole::Corner) {
        session().changeShape(tr("Remove Corner"), [&](ShapeSpec shape) {
            if (shape.points.size() <= 3) {
                throw std::invalid_argument(tr("a polygon needs three corners").toStdString());
            }
            shape.points.remove(handle->corner);
            return shape;
        });
    }
}

void ShapeTool::nudge(QPoint distance) {
    session().changeShape(
        tr("Move Shape"),
        [&](ShapeSpec shape) { return movedShape(std::move(shape), atHeight(distance)); }, "nudge");
}

void ShapeTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    const ShapeSpec& shape = session().shape();
    for (const DrawItem& part : preview().parts()) {
        if (static_cast<int>(part.sprite.part) == session().current().part) {
            overlay.solid(part.shape(), {}, overlay_colour::shape);
        } else {
            overlay.painter().setOpacity(0.3);
            overlay.solid(part.shape(), {}, overlay_colour::plain);
            overlay.painter().setOpacity(1);
        }
    }
    if (const Vec3 foot = footOf(shape); foot.y != 0) {
        QPolygonF shadow;
        for (const QPoint corner : footprintCorners(shape)) {
            shadow << onScreen({corner.x(), 0, corner.y()});
        }
        overlay.polygon(shadow, overlay_colour::cycle, 40, Qt::DotLine);
        overlay.lines({QLineF(onScreen(foot), onScreen({foot.x, 0, foot.z}))},
                      overlay_colour::cycle, 1, Qt::DotLine);
    }
    const ShapeHandle hovered =
        pointer ? handleAt(*pointer).value_or(ShapeHandle{}) : ShapeHandle{};
    const ShapeHandle active = session().dragging() ? draggedHandle_ : hovered;
    const std::vector<ShapeHandle> handles = handlesOf(shape);
    std::for_each(handles.rbegin(), handles.rend(), [&](const ShapeHandle& handle) {
        paintHandle(overlay, handle, active.role == handle.role && active.corner == handle.corner);
    });
}

void ShapeTool::paintHandle(OverlayPainter& overlay, const ShapeHandle& handle, bool active) const {
    const QPoint at = onScreen(handle.at);
    const double radius = active ? 5 : 3.5;
    if (handle.role == HandleRole::Base) {
        overlay.dot(at, overlay_colour::cycle, radius);
    } else if (handle.role == HandleRole::NewCorner) {
        overlay.dot(at, overlay_colour::plain, radius - 1);
    } else {
        const bool setsDepth = handle.role == HandleRole::Depth || handle.role == HandleRole::Slant;
        overlay.square(at, setsDepth ? overlay_colour::slice : overlay_colour::plain, radius);
    }
    if (active) {
        overlay.label(at, captionOf(handle.role, session().shape()), overlay_colour::plain,
                      {0, -22});
    }
}

QString ShapeTool::hint() const {
    return tr("Drag the white handles to the edges of the art and the yellow one to set the depth. "
              "Drag inside the shape, or use the arrow keys, to move it.");
}

Qt::CursorShape ShapeTool::cursor(const PointerState& pointer) const {
    const std::optional<ShapeHandle> handle =
        session().dragging() ? draggedHandle_ : handleAt(pointer);
    if (!handle || handle->role == HandleRole::Whole) {
        return isOverShape(pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }
    switch (handle->role) {
    case HandleRole::Left:
    case HandleRole::Right:
        return Qt::SizeHorCursor;
    case HandleRole::Slant:
    case HandleRole::Corner:
    case HandleRole::NewCorner:
        return Qt::CrossCursor;
    default:
        return Qt::SizeVerCursor;
    }
}

std::optional<ShapeHandle> ShapeTool::handleAt(const PointerState& pointer) const {
    const std::vector<ShapeHandle> handles = handlesOf(session().shape());
    QList<QPoint> points;
    for (const ShapeHandle& handle : handles) {
        points << onScreen(handle.at);
    }
    const std::optional<int> index = nearestHandle(pointer, points);
    return index ? std::optional(handles[*index]) : std::nullopt;
}

bool ShapeTool::isOverShape(const PointerState& pointer) const {
    const auto [min, max] = boundingBox(session().shape());
    return toQRect({min.x, -(max.y + max.z), max.x, -(min.y + min.z)}).contains(pointer.pixel());
}

} // namespace upstage::prop_editor
