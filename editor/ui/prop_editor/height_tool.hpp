#pragma once

#include "model/height_painting.hpp"
#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Paints the heights of the part in focus. The first stroke makes its shape a heightmap.
class HeightTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void rightClick(const PointerState& pointer) override;
    void paint(Marks& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

    HeightBrush& brush() { return brush_; }
    /// Whether the pointer is on the tops of columns, as the art shows them, or on their base.
    bool paintsOnTops() const { return paintsOnTops_; }
    void setPaintsOnTops(bool tops) { paintsOnTops_ = tops; }
    /// The shape in focus as a heightmap, which is empty if the part has none.
    const ShapeSpec& map() const;

private:
    /// The height over the base at which the pointer is taken to be.
    int planeAt(const PointerState& pointer) const;
    QPoint cellAt(const PointerState& pointer, int plane) const;
    void paintBrush(Marks& overlay, const PointerState& pointer) const;

    HeightBrush brush_;
    bool paintsOnTops_ = true;

    /// `map` as it was last made, and what from.
    mutable ShapeSpec map_{.kind = ShapeSpec::Kind::Heightmap};
    mutable std::optional<ShapeSpec> mapSource_;

    ShapeSpec shapeBefore_;
    ShapeSpec mapBefore_;
    QRegion stroke_;
    int plane_ = 0;
    QPoint first_;
    QPoint last_;
};

} // namespace upstage::prop_editor
