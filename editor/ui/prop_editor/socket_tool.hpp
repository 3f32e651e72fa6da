#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Moves sockets in the current frame. The preview shows a stick in each socket.
class SocketTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    PreviewLevel::Extras extras() const override { return PreviewLevel::Extras::HeldObjects; }

private:
    QList<int> placedSockets() const;
    /// Returns the screen position of a socket, for the current facing.
    QPoint pointOf(int socket) const;
    /// Returns the position at depth `z` that appears under the pointer.
    Vec3 pointUnder(const PointerState& pointer, int z) const;
};

} // namespace upstage::prop_editor
