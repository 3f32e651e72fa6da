#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Moves the test character around the prop.
class CharacterTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    bool cancel() override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const PointerState& pointer) const override;
    PreviewLevel::Extras extras() const override { return PreviewLevel::Extras::TestCharacter; }

    /// Returns the character's height, and a line for each part that it overlaps. The line says
    /// which of the two is in front.
    QString describeOrder() const;

private:
    /// During a drag, the offset from the pointer to the ground under the character.
    std::optional<QPointF> grabOffset_;
};

} // namespace upstage::prop_editor
