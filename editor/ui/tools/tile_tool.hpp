#pragma once

#include "model/step.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Implements the stamp, eraser, rectangle, fill and picker tools. In all of them, the right button
/// picks tiles.
class TileTool : public CanvasTool {
public:
    explicit TileTool(const Context& context) : context_(context), kind_(context.options.tool) {}

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return stroke_.has_value(); }
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

private:
    struct Stroke {
        ToolKind kind = ToolKind::Brush;
        Qt::MouseButton button = Qt::LeftButton;
        Cell first;
        Cell last;
        std::size_t seed = 0;
    };

    int layer() const { return context_.level.selection().layer(); }
    const LayerSettings& settings() const {
        return context_.level.document().layer(layer()).settings;
    }
    Cell cellAt(const PointerState& pointer) const;
    /// Returns why the tool cannot be used now, or an empty string if it can.
    QString reasonUnusable(ToolKind kind) const;
    void paintTo(Cell cell);
    void outline(OverlayPainter& overlay, Cell corner, Cell opposite, const QColor& colour) const;

    const Context& context_;
    ToolKind kind_;
    std::optional<Stroke> stroke_;
    std::optional<Gesture> gesture_;
};

} // namespace upstage
