#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Cuts parts out of the art and adjusts their cuts. The user drags a rectangle or clicks corners.
class CutTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void rightClick(const PointerState& pointer) override;
    bool cancel() override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    /// Returns the outline that cut out the current part, or an empty polygon.
    QPolygon currentCut() const;
    void cut();

    QPolygon corners_;
    /// The position of the first press, which may still start a rectangle.
    std::optional<QPointF> pressedAt_;
    QPolygon cutBefore_;
    int draggedCorner_ = 0;
};

} // namespace upstage::prop_editor
