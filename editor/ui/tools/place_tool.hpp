#pragma once

#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Puts down an object of the brush's prop, which can be dragged on before the button is let go.
class PlaceTool : public CanvasTool {
public:
    explicit PlaceTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return drag_.has_value(); }
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    const Tile* prop() const;
    Vec3 positionAt(const PointerState& pointer) const;

    const Context& context_;
    std::optional<ObjectDrag> drag_;
};

/// A prop as it would look there, half seen through.
void paintGhost(Marks& overlay, Appearances& appearances, const Tile& prop, Vec3 position);

} // namespace upstage
