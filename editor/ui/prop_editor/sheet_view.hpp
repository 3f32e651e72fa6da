#pragma once

#include "model/animation_edits.hpp"
#include "ui/kit/zoom_view.hpp"

namespace upstage::prop_editor {

/// Shows a sprite sheet with its cells. A drag selects a run of cells.
class SheetView : public ZoomView {
    Q_OBJECT

public:
    SheetView();

    void showSheet(const QImage& sheet);
    void showRun(const SheetRun& run);

signals:
    void picked(int first, int count);

protected:
    void pointerPressed(const PointerState& pointer) override;
    void pointerMoved(const PointerState& pointer) override;
    void pointerReleased(const PointerState& pointer) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int cellAt(const PointerState& pointer) const;

    QImage sheet_;
    SheetRun run_;
    std::optional<int> anchor_;
};

} // namespace upstage::prop_editor
