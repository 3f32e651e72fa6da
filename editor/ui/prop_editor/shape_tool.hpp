#pragma once

#include "model/shape_handles.hpp"
#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Drags the handles of the shape in focus, and picks another part by its art.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void nudge(QPoint distance) override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;

private:
    std::optional<ShapeHandle> handleAt(const Pointer& pointer) const;
    bool isOverShape(const Pointer& pointer) const;
    void paintHandle(Marks& marks, const ShapeHandle& handle, bool active) const;

    ShapeSpec before_;
    ShapeHandle held_;
    QPointF start_;
    bool moved_ = false;
};

} // namespace upstage::prop_editor
