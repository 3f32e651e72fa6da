#pragma once

#include "ui/session/prefab_picture.hpp"
#include "ui/session/scattering.hpp"
#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Places an object of the brush's prop, or a copy of the picked prefab. The user can drag it
/// before releasing the button. A random brush scatters objects instead.
class PlaceTool : public CanvasTool {
public:
    explicit PlaceTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return drag_ || gesture_; }
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    const Tile* prop() const;
    const Prefab* prefab() const;
    bool scatters() const {
        return context_.options.random && prop() != nullptr && prefab() == nullptr;
    }
    void paintPrefab(OverlayPainter& overlay, Vec3 position) const;
    Vec3 positionAt(const PointerState& pointer) const;

    const Context& context_;
    std::optional<ObjectDrag> drag_;
    std::optional<Scatter> scatter_;
    std::optional<Gesture> gesture_;
    /// The prefab that was last painted, with its picture.
    mutable std::pair<Prefab, PrefabPicture> ghost_;
};

/// Paints a translucent preview of a prop at a position.
void paintGhost(OverlayPainter& overlay, Appearances& appearances, const Tile& prop, Vec3 position);

} // namespace upstage
