#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Aligns the art of animation frames with the origin.
class FrameTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const PointerState& pointer) const override;

private:
    QPointF start_;
};

} // namespace upstage::prop_editor
