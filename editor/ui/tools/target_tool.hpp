#pragma once

#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Makes a custom property of the selection refer to the object or marker that is clicked next.
class TargetTool : public CanvasTool {
public:
    explicit TargetTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    bool busy() const override { return false; }

private:
    QString targetAt(const PointerState& pointer) const;

    const Context& context_;
};

/// Returns the point of an object or a marker at which the arrow of a reference starts or ends.
QPointF linkPointOf(OpenLevel& level, const QString& id);

} // namespace upstage
