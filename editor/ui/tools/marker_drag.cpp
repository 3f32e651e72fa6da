#include "ui/tools/marker_drag.hpp"

#include "model/marker_edits.hpp"

namespace upstage {

std::vector<MarkerHandle> selectedHandles(OpenLevel& level) {
    const Selection& selection = level.selection();
    if (selection.markers().size() != 1 || !selection.names().isEmpty()) {
        return {};
    }
    return handlesOf(*level.document().marker(selection.markers().front()));
}

std::optional<MarkerHandle> markerHandleAt(OpenLevel& level, const PointerState& pointer) {
    for (const MarkerHandle& handle : selectedHandles(level)) {
        if (isOnHandle(pointer, handle.at)) {
            return handle;
        }
    }
    return std::nullopt;
}

MarkerDrag::MarkerDrag(const CanvasTool::Context& context, const PointerState& start,
                       std::optional<MarkerHandle> handle)
    : context_(context), gesture_(context.level.document(),
                                  handle ? QObject::tr("Reshape Marker") : QObject::tr("Move")),
      start_(start.position), handle_(handle), ids_(context.level.selection().markers()) {
    Q_ASSERT(!ids_.isEmpty());
    for (const QString& id : std::as_const(ids_)) {
        before_.insert(id, *context.level.document().marker(id));
    }
}

void MarkerDrag::update(const PointerState& pointer) {
    // This point snaps: the handle, or else the first corner of the last marker.
    const QPointF lead = handle_ ? handle_->at : before_[ids_.back()].points.front();
    const QPointF to =
        onScreen(context_.groundAt((lead + pointer.position - start_).toPoint(), pointer));
    gesture_.apply(changeMarkers(context_.level.document(), ids_, [&](Marker& marker) {
        const Marker& old = before_[marker.id];
        marker.points =
            handle_ ? draggedPoints(old, *handle_, to) : old.points.translated(to - lead);
    }));
}

} // namespace upstage
