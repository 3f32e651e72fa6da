#pragma once

#include "model/step.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Scales the selected objects by a corner of the last one, and turns them by a drag anywhere else.
/// A click selects.
class TransformTool : public CanvasTool {
public:
    explicit TransformTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    bool busy() const override { return drag_.has_value(); }

private:
    struct Drag {
        PointerState start;
        QPointF pivot;
        bool scales = false;
        /// The transforms as they were shown when the drag began.
        QHash<QString, ObjectTransform> before;
    };

    /// Returns the corners of the last selected object, or none.
    QPolygonF handles() const;

    const Context& context_;
    std::optional<Drag> drag_;
    std::optional<Gesture> gesture_;
};

} // namespace upstage
