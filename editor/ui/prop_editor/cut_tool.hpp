#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Cuts parts out of the art, by a dragged rectangle or by clicked corners, and adjusts their cuts.
class CutTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void rightClick(const PointerState& pointer) override;
    bool cancel() override;
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    /// The outline by which the part in focus was cut out, if it was.
    QPolygon currentCut() const;
    void cut();

    QPolygon corners_;
    /// Of a first press that may yet become a rectangle.
    std::optional<QPointF> pressedAt_;
    QPolygon cutBefore_;
    int draggedCorner_ = 0;
};

} // namespace upstage::prop_editor
