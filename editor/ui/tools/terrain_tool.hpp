#pragma once

#include "model/step.hpp"
#include "model/terrain_brush.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Paints the picked terrain. The right button and Shift erase.
class TerrainTool : public CanvasTool {
public:
    explicit TerrainTool(const Context& context);

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;
    bool busy() const override { return stroke_.has_value(); }

private:
    struct Stroke {
        TerrainBrush brush;
        Qt::MouseButton button = Qt::LeftButton;
        QPointF last;
        std::size_t seed = 0;
        /// A rectangle is filled at the release. `last` then stays at its first corner.
        bool fills = false;
    };

    /// Finds the picked terrain set, and makes a brush for the current layer.
    void prepare();
    const LayerSettings& layer() const {
        return context_.level.document().layer(context_.level.selection().layer()).settings;
    }

    const Context& context_;
    std::optional<TerrainSet> set_;
    std::optional<TerrainBrush> brush_;
    std::optional<Stroke> stroke_;
    std::optional<Gesture> gesture_;
    /// Destroying this object disconnects the tool's signals.
    QObject connectionScope_;
};

} // namespace upstage
