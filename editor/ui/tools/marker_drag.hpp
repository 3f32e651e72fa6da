#pragma once

#include "model/marker_geometry.hpp"
#include "model/step.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// A handle or an outline can be hit from this far, in widget pixels.
inline constexpr double handleReach = 6;

inline bool isOnHandle(const PointerState& pointer, QPointF handle) {
    return QLineF(pointer.position, handle).length() * pointer.scale <= handleReach;
}
/// Returns the handles of the selection. It has some only if it is exactly one marker.
std::vector<MarkerHandle> selectedHandles(OpenLevel& level);
/// Returns the one of those that is under the pointer.
std::optional<MarkerHandle> markerHandleAt(OpenLevel& level, const PointerState& pointer);

/// Moves the selected markers, or one handle of a marker, as one undo step. Destroying the drag
/// before `commit` takes it back.
class MarkerDrag {
public:
    MarkerDrag(const CanvasTool::Context& context, const PointerState& start,
               std::optional<MarkerHandle> handle);

    void update(const PointerState& pointer);
    void commit() { gesture_.commit(); }

private:
    const CanvasTool::Context& context_;
    Gesture gesture_;
    QPointF start_;
    std::optional<MarkerHandle> handle_;
    QStringList ids_;
    /// The markers as they were when the drag began.
    QHash<QString, Marker> before_;
};

} // namespace upstage
