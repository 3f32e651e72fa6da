#pragma once

#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Places an object of the brush's prop. The user can drag it before releasing the button.
class PlaceTool : public CanvasTool {
public:
    explicit PlaceTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return drag_.has_value(); }
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    const Tile* prop() const;
    Vec3 positionAt(const PointerState& pointer) const;

    const Context& context_;
    std::optional<ObjectDrag> drag_;
};

/// Paints a translucent preview of a prop at a position.
void paintGhost(OverlayPainter& overlay, Appearances& appearances, const Tile& prop, Vec3 position);

} // namespace upstage
