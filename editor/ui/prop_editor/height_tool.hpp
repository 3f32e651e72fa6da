#pragma once

#include "model/height_painting.hpp"
#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Paints the heights of the current part. The first stroke turns its shape into a heightmap.
class HeightTool : public PropTool {
public:
    using PropTool::PropTool;

    void press(const PointerState& pointer) override;
    void move(const PointerState& pointer) override;
    void rightClick(const PointerState& pointer) override;
    void paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const override;
    QString hint() const override;

    HeightBrush& brush() { return brush_; }
    /// Returns whether the pointer selects a column by its top, as the art shows it, or by its
    /// base.
    bool paintsOnTops() const { return paintsOnTops_; }
    void setPaintsOnTops(bool tops) { paintsOnTops_ = tops; }
    /// Returns the current shape as a heightmap. The heightmap is empty if the part has no shape.
    const ShapeSpec& map() const;

private:
    /// Returns the height above the base at which the pointer is assumed to be.
    int planeAt(const PointerState& pointer) const;
    QPoint cellAt(const PointerState& pointer, int plane) const;
    void paintBrush(OverlayPainter& overlay, const PointerState& pointer) const;

    HeightBrush brush_;
    bool paintsOnTops_ = true;

    /// The cached result of `map`, and the shape that it was made from.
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
