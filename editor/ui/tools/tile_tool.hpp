#pragma once

#include "model/step.hpp"
#include "ui/tools/tool.hpp"

namespace upstage {

/// Stamp, eraser, rectangle, fill and picker. With any of them the right button picks.
class TileTool : public Tool {
public:
    explicit TileTool(const Context& context) : context_(context), kind_(context.options.tool) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return stroke_.has_value(); }
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;

private:
    struct Stroke {
        ToolKind kind = ToolKind::Brush;
        Qt::MouseButton button = Qt::LeftButton;
        Cell first;
        Cell last;
    };

    int layer() const { return context_.level.selection().layer(); }
    const LayerSettings& settings() const {
        return context_.level.document().layer(layer()).settings;
    }
    Cell cellAt(const Pointer& pointer) const;
    /// Why nothing can be painted now, or nothing.
    QString obstacle(ToolKind kind) const;
    void paintTo(Cell cell);
    void outline(Marks& marks, Cell corner, Cell opposite, const QColor& colour) const;

    const Context& context_;
    ToolKind kind_;
    std::optional<Stroke> stroke_;
    std::optional<Gesture> gesture_;
};

} // namespace upstage
