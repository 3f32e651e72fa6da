#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Moves sockets, for the frame in focus. Each is shown holding a baton.
class SocketTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    PreviewLevel::Extras extras() const override { return PreviewLevel::Extras::HeldObjects; }

private:
    /// On the screen, for the facing in focus.
    QList<QPoint> socketPoints() const;
    /// A socket keeps its depth `z`.
    Vec3 pointUnder(const PointerState& pointer, int z) const;
};

} // namespace upstage::prop_editor
