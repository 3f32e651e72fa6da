#pragma once

#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Draws a marker of the picked shape and kind: a point by a click, a frame by a drag, and a
/// polygon or a path corner by corner.
class MarkerTool : public CanvasTool {
public:
    explicit MarkerTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    bool busy() const override { return !points_.isEmpty(); }
    bool finish() override;

private:
    Marker::Shape shape() const { return context_.options.markerShape; }
    QPointF pointAt(const PointerState& pointer) const {
        return onScreen(context_.groundAt(pointer.position.toPoint(), pointer));
    }
    void add(const QPolygonF& points);

    const Context& context_;
    /// The corners so far. A frame has only its first.
    QPolygonF points_;
};

} // namespace upstage
