#pragma once

#include "ui/kit/zoom_view.hpp"
#include "ui/prop_editor/tool.hpp"

namespace upstage::prop_editor {

/// Fills a view with a checkerboard that suits the palette.
void paintBackdrop(QPainter& painter, const QWidget& view);

/// Shows the preview with the marks of a tool, and hands the tool its input.
class ArtView : public ZoomView {
    Q_OBJECT

public:
    ArtView(Session& session, Preview& preview);

    /// There must be one before the view is shown.
    void setTool(Tool& tool);
    /// The height of the depth slice to show, if any.
    void setSlice(std::optional<int> height);
    void zoomToFit();

signals:
    /// A button has gone down, and the tool is about to hear of it.
    void pressing();
    /// The tool may have another hint.
    void toolUsed();

protected:
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    Qt::CursorShape cursorShape() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Session& session_;
    Preview& preview_;
    Tool* tool_ = nullptr;
    std::optional<int> slice_;
};

} // namespace upstage::prop_editor
