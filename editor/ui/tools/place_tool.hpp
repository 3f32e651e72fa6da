#pragma once

#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Puts down an object of the brush's prop, which can be dragged on before the button is let go.
class PlaceTool : public Tool {
public:
    explicit PlaceTool(const Context& context) : context_(context) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return drag_.has_value(); }
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;

private:
    const Tile* prop() const;
    Vec3 positionAt(const Pointer& pointer) const;

    const Context& context_;
    std::optional<ObjectDrag> drag_;
};

/// A prop as it would look there, half seen through.
void paintGhost(Marks& marks, Appearances& appearances, const Tile& prop, Vec3 position);

} // namespace upstage
