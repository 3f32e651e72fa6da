#pragma once

#include "ui/kit/zoom_view.hpp"
#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Fills a view with a checkerboard that suits the palette.
void paintBackdrop(QPainter& painter, const QWidget& view);

/// Shows the preview with the marks of a tool, and hands the tool its input.
class ArtView : public ZoomView {
    Q_OBJECT

public:
    ArtView(PropSession& session, PreviewLevel& preview);

    /// There must be one before the view is shown.
    void setTool(PropTool& tool);
    /// The height of the depth slice to show, if any.
    void setSlice(std::optional<int> height);
    void zoomToFit();

signals:
    /// A button has gone down, and the tool is about to hear of it.
    void aboutToPress();
    /// The tool may have another hint.
    void toolUsed();

protected:
    void pointerPressed(const PointerState& pointer) override;
    void pointerMoved(const PointerState& pointer) override;
    void pointerReleased(const PointerState& pointer) override;
    Qt::CursorShape cursorShape() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    PropSession& session_;
    PreviewLevel& preview_;
    PropTool* tool_ = nullptr;
    std::optional<int> slice_;
};

} // namespace upstage::prop_editor
