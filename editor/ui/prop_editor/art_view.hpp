#pragma once

#include "ui/kit/zoom_view.hpp"
#include "ui/prop_editor/prop_tool.hpp"

namespace upstage::prop_editor {

/// Shows the preview level with a tool's overlay, and passes input to the tool.
class ArtView : public ZoomView {
    Q_OBJECT

public:
    ArtView(PropSession& session, PreviewLevel& preview);

    /// Sets the tool. Call this before the view is shown.
    void setTool(PropTool& tool);
    /// Shows the depth slice at a height, or hides it.
    void setSlice(std::optional<int> height);
    void zoomToFit();

signals:
    /// A button was pressed. The tool receives the press after this signal.
    void aboutToPress();
    /// The tool's hint may have changed.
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
