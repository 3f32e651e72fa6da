#pragma once

#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/pointer_state.hpp"
#include "ui/prop_editor/preview_level.hpp"

#include <QCoreApplication>

namespace upstage::prop_editor {

/// Handles the pointer in one mode of the prop editor. Positions are relative to the prop's origin.
class PropTool {
    Q_DECLARE_TR_FUNCTIONS(PropTool)

public:
    PropTool(PropSession& session, PreviewLevel& preview) : session_(session), preview_(preview) {}
    PropTool(const PropTool&) = delete;
    PropTool& operator=(const PropTool&) = delete;
    virtual ~PropTool() = default;

    /// `press` and `release` are called only for the left button.
    virtual void press(const PointerState& pointer) = 0;
    virtual void move(const PointerState& pointer) = 0;
    virtual void release(const PointerState& /*pointer*/) { session_.endDrag(); }
    virtual void rightClick(const PointerState& /*pointer*/) {}
    /// Handles an arrow key.
    virtual void nudge(QPoint /*distance*/) {}
    /// Cancels the action in progress. Returns whether there was one.
    virtual bool cancel() {
        const bool dragging = session_.dragging();
        session_.cancelDrag();
        return dragging;
    }

    /// `pointer` has no value while the pointer is outside the view.
    virtual void paint(OverlayPainter& overlay,
                       const std::optional<PointerState>& pointer) const = 0;
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor(const PointerState& /*pointer*/) const {
        return Qt::CrossCursor;
    }
    virtual PreviewLevel::Extras extras() const { return PreviewLevel::Extras::None; }

protected:
    PropSession& session() const { return session_; }
    PreviewLevel& preview() const { return preview_; }

    /// Returns the index of the nearest point, if the pointer is close enough to drag it.
    static std::optional<int> nearestHandle(const PointerState& pointer,
                                            const QList<QPoint>& points) {
        std::optional<int> nearest;
        double nearestDistance = 9 / pointer.scale;
        for (int index = 0; index < points.size(); ++index) {
            const double distance = QLineF(pointer.position, points[index]).length();
            if (distance < nearestDistance) {
                nearestDistance = distance;
                nearest = index;
            }
        }
        return nearest;
    }

private:
    PropSession& session_;
    PreviewLevel& preview_;
};

} // namespace upstage::prop_editor
