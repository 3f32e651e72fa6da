#pragma once

#include "authoring/tile_marks.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Marks the cells to make a prop of, and outlines the other places that have the same tiles.
class MarkTool : public CanvasTool {
public:
    explicit MarkTool(const Context& context);

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void release(const PointerState& pointer) override;
    bool busy() const override { return drag_.has_value(); }
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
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

    /// No cells, on the grid of the current tile layer or else of the top one.
    std::optional<TileMarks> emptyMarks() const;
    void updateOccurrences();

    const Context& context_;
    TileMarks marked_;
    std::optional<Drag> drag_;
    /// Round each place that has the marked tiles, and each that has only most of them.
    QList<QRect> occurrences_;
    QList<QRect> partialOccurrences_;
    /// Ends the tool's connections with it.
    QObject connectionScope_;
};

} // namespace upstage
