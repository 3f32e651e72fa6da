#pragma once

#include "model/shape_handles.hpp"
#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Drags the handles of the current shape. A click on another part's art selects that part.
class ShapeTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void rightClick(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const PointerState& pointer) const override;

private:
    std::optional<ShapeHandle> handleAt(const PointerState& pointer) const;
    bool isOverShape(const PointerState& pointer) const;
    void paintHandle(OverlayPainter& overlay, const ShapeHandle& handle, bool active) const;

    ShapeSpec before_;
    ShapeHandle draggedHandle_;
    QPointF start_;
    bool moved_ = false;
};

} // namespace upstage::prop_editor
