#pragma once

#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Walks the test figure round the prop.
class FigureTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void nudge(QPoint distance) override;
    bool cancel() override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;
    Preview::Company company() const override { return Preview::Company::Figure; }

    /// For each part whose art the figure overlaps, a line that says which is in front.
    QString verdict() const;

private:
    /// From the pointer to the ground under the figure, while it is held.
    std::optional<QPointF> grip_;
};

} // namespace upstage::prop_editor
