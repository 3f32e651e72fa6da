#pragma once

#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Moves sockets, for the frame in focus. Each is shown holding a baton.
class SocketTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void nudge(QPoint distance) override;
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;
    Preview::Company company() const override { return Preview::Company::HeldObjects; }

private:
    /// On the screen, for the facing in focus.
    QList<QPoint> socketPoints() const;
    /// A socket keeps its depth `z`.
    Vec3 pointUnder(const Pointer& pointer, int z) const;
};

} // namespace upstage::prop_editor
