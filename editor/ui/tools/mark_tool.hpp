#pragma once

#include "authoring/tile_marks.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Marks the cells from which to make a prop, and outlines other places with the same tiles.
class MarkTool : public CanvasTool {
public:
    explicit MarkTool(const Context& context);

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return drag_.has_value(); }
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

    const TileMarks& marked() const { return marked_; }
    void clear();

private:
    struct Drag {
        Qt::MouseButton button = Qt::LeftButton;
        bool removes = false;
        Cell first;
        std::set<Cell> before;
    };

    /// Returns empty marks on the grid of the current tile layer, or else of the top tile layer.
    /// Hidden layers do not count.
    std::optional<TileMarks> emptyMarks() const;
    void updateOccurrences();

    const Context& context_;
    TileMarks marked_;
    std::optional<Drag> drag_;
    /// The bounds of the places that have all of the marked tiles, and of those that have most.
    QList<QRect> occurrences_;
    QList<QRect> partialOccurrences_;
    /// Destroying this object disconnects the tool's signals.
    QObject connectionScope_;
};

} // namespace upstage
