#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Walks the test figure round the prop.
class CharacterTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    bool cancel() override;
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const PointerState& pointer) const override;
    PreviewLevel::Extras extras() const override { return PreviewLevel::Extras::TestCharacter; }

    /// For each part whose art the figure overlaps, a line that says which is in front.
    QString describeOrder() const;

private:
    /// From the pointer to the ground under the figure, while it is held.
    std::optional<QPointF> grabOffset_;
};

} // namespace upstage::prop_editor
