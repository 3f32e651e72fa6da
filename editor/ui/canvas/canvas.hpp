#pragma once

#include "ui/canvas/level_renderer.hpp"
#include "ui/canvas/walk_view.hpp"
#include "ui/kit/zoom_view.hpp"
#include "ui/session/workspace.hpp"
#include "ui/tools/canvas_tool.hpp"

#include <QElapsedTimer>

namespace upstage {

/// Shows one level and hands the pointer to the current tool.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, OpenLevel& level);

    OpenLevel& level() { return context_.level; }
    CanvasTool& tool() { return *tool_; }
    QString hint() const { return context_.level.walking() ? walkView_.hint() : tool_->hint(); }
    void fitLevel();
    /// The ground under a point of the widget, snapped if snapping is on.
    Vec3 groundAt(QPointF widgetPoint) const;
    /// Under the pointer, or in the middle if that is elsewhere.
    Vec3 pasteTarget() const;
    /// Adds an object, if there is such a prop, and leaves it ready to be moved.
    void placeAndSelect(const QString& reference, Vec3 ground);

signals:
    /// The hint, or where the pointer is.
    void statusChanged();
    void menuRequested(QPoint globalPosition);
    void propOpened(const QString& reference);
    /// The designer has marked tiles, and wants a prop of them.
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
    void refresh();
    void reveal(const QRect& area);
    void paintNotes(QPainter& painter, bool overlaysFit);

    Workspace& workspace_;
    CanvasTool::Context context_;
    /// Shared with whoever is calling it, because what a tool does can have it replaced.
    std::shared_ptr<CanvasTool> tool_;
    ToolKind toolKind_ = ToolKind::Select;
    LevelRenderer renderer_;
    WalkView walkView_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
};

} // namespace upstage
