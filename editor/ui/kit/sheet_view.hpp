#pragma once

#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/zoom_view.hpp"

#include <functional>

namespace upstage {

/// Fills a view with a checkerboard that suits the palette.
void paintBackdrop(QPainter& painter, const QWidget& view);

/// Shows a sprite sheet, which can be zoomed, and reports drags over it.
class SheetView : public ZoomView {
    Q_OBJECT

public:
    /// `decorate` paints over the sheet. It gets the part of the sheet that is in view.
    using Decorator = std::function<void(OverlayPainter& overlay, const QRect& view)>;

    SheetView(const QString& name, Decorator decorate);

    /// It shows a new sheet whole, if that leaves at least `leastZoom`.
    void showSheet(const QImage& sheet, double leastZoom = 0);

signals:
    /// It is emitted for the press, and for each move until the release.
    void dragged(const upstage::PointerState& start, const upstage::PointerState& now);

protected:
    void pointerPressed(const PointerState& pointer) override;
    void pointerMoved(const PointerState& pointer) override;
    void pointerReleased(const PointerState& pointer) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Decorator decorate_;
    QImage sheet_;
    std::optional<PointerState> start_;
};

} // namespace upstage
