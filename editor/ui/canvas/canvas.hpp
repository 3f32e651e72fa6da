#pragma once

#include "ui/canvas/level_renderer.hpp"
#include "ui/canvas/walk_view.hpp"
#include "ui/kit/zoom_view.hpp"
#include "ui/session/workspace.hpp"
#include "ui/tools/canvas_tool.hpp"

#include <QElapsedTimer>

namespace upstage {

/// Shows one level and passes pointer events to the current tool.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, OpenLevel& level);

    OpenLevel& level() { return context_.level; }
    CanvasTool& tool() { return *tool_; }
    QString hint() const { return context_.level.walking() ? walkView_.hint() : tool_->hint(); }
    void fitLevel();
    /// Returns the game's view, while that is shown.
    std::optional<QRect> cameraFrame() const;
    /// Returns the ground position under a widget point, snapped if snapping is on.
    Vec3 groundAt(QPointF widgetPoint) const;
    /// Returns the ground position under the pointer, or else at the centre of the view.
    Vec3 pasteTarget() const;
    /// Adds an object and selects it. Does nothing if the prop does not exist.
    void placeAndSelect(const QString& reference, Vec3 ground);

signals:
    /// The hint or the pointer's position has changed.
    void statusChanged();
    void menuRequested(QPoint globalPosition);
    void propOpened(const QString& reference);
    /// The user asks to make a prop from the marked tiles.
    void tilePropRequested();

protected:
    void pointerPressed(const PointerState& pointer) override;
    void pointerMoved(const PointerState& pointer) override;
    void pointerReleased(const PointerState& pointer) override;
    void pointerLeft() override { refresh(); }
    Qt::CursorShape cursorShape() const override;
    QPoint pixelAfterArrow(QPoint pixel, QPoint steps) const override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void resetTool();
    /// Returns how far the camera has moved the layer that the tool works on.
    QPoint toolShift() const;
    PointerState forTool(PointerState pointer) const;
    void followGameCamera();
    void openMenu(const PointerState& pointer);
    void refresh();
    void reveal(const QRect& area);
    void paintNotes(QPainter& painter, bool overlaysFit);

    Workspace& workspace_;
    CanvasTool::Context context_;
    /// Callers hold a copy of this pointer, because a call to the tool can replace the tool.
    std::shared_ptr<CanvasTool> tool_;
    ToolKind toolKind_ = ToolKind::Select;
    LevelRenderer renderer_;
    WalkView walkView_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
};

} // namespace upstage
