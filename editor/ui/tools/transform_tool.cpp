#include "ui/tools/transform_tool.hpp"

#include "model/object_edits.hpp"
#include "scene/picking.hpp"
#include "ui/tools/marker_drag.hpp"

namespace upstage {
namespace {

/// A drag changes the transform in these steps, unless Ctrl is held.
constexpr int turnStep = 15;
constexpr int scaleStep = 5;

int roundedTo(double value, int step) {
    return qRound(value / step) * step;
}

/// `from` and `to` are the pointer's positions, measured from the pivot.
QSize draggedScale(const ObjectTransform& before, QPointF from, QPointF to,
                   const PointerState& pointer) {
    const QTransform upright = QTransform().rotate(-before.rotation);
    from = upright.map(from);
    to = upright.map(to);
    const auto ratioOf = [](double now, double then) {
        return std::clamp(std::abs(now) / std::max(std::abs(then), 1.0), 0.001, 1'000.0);
    };
    const double both = ratioOf(QLineF({}, to).length(), QLineF({}, from).length());
    const bool apart = pointer.has(Qt::ShiftModifier);
    const int step = pointer.has(Qt::ControlModifier) ? 1 : scaleStep;
    return {roundedTo(before.scale.width() * (apart ? ratioOf(to.x(), from.x()) : both), step),
            roundedTo(before.scale.height() * (apart ? ratioOf(to.y(), from.y()) : both), step)};
}

} // namespace

QPolygonF TransformTool::handles() const {
    const QStringList& ids = context_.level.selection().ids();
    if (ids.isEmpty()) {
        return {};
    }
    const QRectF bounds = context_.level.scene().shownBoundsOf(ids.back());
    return frameBetween(bounds.topLeft(), bounds.bottomRight());
}

void TransformTool::press(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || drag_) {
        return;
    }
    OpenLevel& level = context_.level;
    drag_ = {pointer, {}, std::ranges::any_of(handles(), [&](QPointF corner) {
                 return isOnHandle(pointer, corner);
             })};
    for (const QString& id : level.selection().ids()) {
        drag_->before.insert(id, shownTransformOf(level.document(), *level.document().object(id)));
        drag_->pivot = onScreen(level.scene().spritesOf(id).front().placement.position) +
                       level.scene().shiftOf(*level.document().layerOf(id));
    }
}

void TransformTool::move(const PointerState& pointer) {
    if (!drag_ || drag_->before.isEmpty() ||
        (!gesture_ && isOnHandle(pointer, drag_->start.position))) {
        return;
    }
    if (!gesture_) {
        gesture_.emplace(context_.level.document(),
                         drag_->scales ? QObject::tr("Scale") : QObject::tr("Turn"));
    }
    const QPointF from = drag_->start.position - drag_->pivot;
    const QPointF to = pointer.position - drag_->pivot;
    const QStringList& ids = context_.level.selection().ids();
    auto id = ids.begin();
    gesture_->apply(
        transformObjects(context_.level.document(), ids, [&](ObjectTransform& transform) {
            transform = drag_->before.value(*id++);
            if (drag_->scales) {
                transform.scale = draggedScale(transform, from, to, pointer);
            } else {
                transform.rotation =
                    roundedTo(transform.rotation + QLineF({}, to).angleTo(QLineF({}, from)),
                              pointer.has(Qt::ControlModifier) ? 1 : turnStep);
            }
        }));
}

void TransformTool::release(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || !drag_) {
        return;
    }
    drag_.reset();
    if (gesture_) {
        gesture_->commit();
        gesture_.reset();
    } else {
        context_.level.selection().select(
            objectsAt(context_.level.scene(), pointer.pixel()).mid(0, 1));
    }
}

void TransformTool::paint(OverlayPainter& overlay,
                          const std::optional<PointerState>& pointer) const {
    for (const QPointF corner : handles()) {
        overlay.square(corner, overlay_colour::selection, 4.5);
    }
    if (gesture_ && pointer) {
        const Document& document = context_.level.document();
        const auto [rotation, scale] =
            shownTransformOf(document, *document.object(context_.level.selection().ids().back()));
        overlay.lines({{drag_->pivot, pointer->position}}, overlay_colour::selection, 1,
                      Qt::DashLine);
        overlay.label(pointer->position,
                      drag_->scales
                          ? QObject::tr("%1% × %2%").arg(scale.width()).arg(scale.height())
                          : QObject::tr("%1°").arg(rotation),
                      overlay_colour::selection, {0, -20});
    }
}

QString TransformTool::hint() const {
    return context_.level.selection().ids().isEmpty()
               ? QObject::tr("Click an object to turn or scale it")
               : QObject::tr("Drag a corner to scale, or anywhere else to turn · Shift: stretch · "
                             "Ctrl: fine steps");
}

} // namespace upstage
