#pragma once

#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Sets the origin of the prop and the reference point of the current part.
class OriginTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void nudge(QPoint distance) override;
    bool cancel() override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    void placeReference(const PointerState& pointer);

    /// The new origin during a drag. All positions are relative to the origin, so it moves only on
    /// release.
    std::optional<QPoint> origin_;
};

} // namespace upstage::prop_editor
