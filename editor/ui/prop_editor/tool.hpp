#pragma once

#include "ui/kit/marks.hpp"
#include "ui/kit/pointer.hpp"
#include "ui/prop_editor/preview.hpp"

#include <QCoreApplication>

namespace upstage::prop_editor {

/// What the pointer does on the art in one mode. Positions count from the prop's origin.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    Tool(Session& session, Preview& preview) : session_(session), preview_(preview) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// With the left button, as is `release`.
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) { session_.endDrag(); }
    virtual void rightClick(const Pointer& /*pointer*/) {}
    /// For an arrow key.
    virtual void nudge(QPoint /*distance*/) {}
    /// Drops what is half done, and tells whether there was any.
    virtual bool cancel() {
        const bool dragging = session_.dragging();
        session_.cancelDrag();
        return dragging;
    }

    /// `pointer` is nothing while that is elsewhere.
    virtual void paint(Marks& marks, const std::optional<Pointer>& pointer) const = 0;
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor(const Pointer& /*pointer*/) const { return Qt::CrossCursor; }
    virtual Preview::Company company() const { return Preview::Company::None; }

protected:
    Session& session() const { return session_; }
    Preview& preview() const { return preview_; }

    /// The index of the nearest of `points` that the pointer can take hold of.
    static std::optional<int> pointInReach(const Pointer& pointer, const QList<QPoint>& points) {
        std::optional<int> nearest;
        double least = 9 / pointer.scale;
        for (int index = 0; index < points.size(); ++index) {
            const double distance = QLineF(pointer.position, points[index]).length();
            if (distance < least) {
                least = distance;
                nearest = index;
            }
        }
        return nearest;
    }

private:
    Session& session_;
    Preview& preview_;
};

} // namespace upstage::prop_editor
