#pragma once

#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Sets the origin of the prop, and the reference point of the part in focus.
class PointTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void nudge(QPoint distance) override;
    bool cancel() override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;

private:
    void placeReference(const Pointer& pointer);

    /// Where the origin will go. Every position counts from it, so it moves only on release.
    std::optional<QPoint> origin_;
};

} // namespace upstage::prop_editor
