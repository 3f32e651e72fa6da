#pragma once

#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Cuts parts out of the art, by a dragged rectangle or by clicked corners, and adjusts their cuts.
class CutTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool cancel() override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;

private:
    /// The outline by which the part in focus was cut out, if it was.
    QPolygon ownCut() const;
    void cut();

    QPolygon corners_;
    /// Of a first press that may yet become a rectangle.
    std::optional<QPointF> pressedAt_;
    QPolygon cutBefore_;
    int heldCorner_ = 0;
};

} // namespace upstage::prop_editor
