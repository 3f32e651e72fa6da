#pragma once

#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Lines the art of frames up with the origin.
class FrameTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void nudge(QPoint distance) override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;

private:
    QPointF start_;
};

} // namespace upstage::prop_editor
