#pragma once

#include "ui/tools/marker_drag.hpp"
#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Selects by click or rubber band, and drags what is selected.
class SelectTool : public CanvasTool {
public:
    explicit SelectTool(const Context& context) : context_(context) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return pressed_.has_value(); }
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    void startDrag();
    void click(const PointerState& pointer);
    /// Returns the marker whose outline is under the pointer, if markers are shown.
    QString markerAt(const PointerState& pointer) const;
    void clickMarkerHandle();

    const Context& context_;
    std::optional<PointerState> pressed_;
    /// The objects under the pointer when the button was pressed, from front to back.
    QStringList idsUnderPress_;
    std::optional<QRect> rubberBand_;
    std::optional<ObjectDrag> drag_;
    QString markerUnderPress_;
    std::optional<MarkerHandle> handleUnderPress_;
    std::optional<MarkerDrag> markerDrag_;
};

} // namespace upstage
