#pragma once

#include "collision/dragging.hpp"
#include "model/step.hpp"
#include "scene/picking.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Moves objects with the pointer as one undo step. They move along the ground and climb on other
/// objects, move up and down with Shift, hang on a wall, or go into a socket. Destroying the drag
/// before `commit` moves them back.
class ObjectDrag {
public:
    /// `leadId` is the object that snaps to the grid. `initialEdits` are applied first.
    ObjectDrag(const CanvasTool::Context& context, const QString& text, const QStringList& ids,
               QString leadId, const PointerState& start, Edits initialEdits = {});

    void update(const PointerState& pointer);
    void commit() { gesture_.commit(); }
    void paint(OverlayPainter& overlay) const;
    static QString hint();

private:
    std::optional<SocketSpot> socketAt(const PointerState& pointer) const;
    /// Returns where a dragged picture goes, or nothing if it moves as other objects do.
    std::optional<Vec3> placeOfPicture(const PointerState& pointer);
    void restart();

    const CanvasTool::Context& context_;
    Gesture gesture_;
    Edits initialEdits_;
    QStringList ids_;
    QString leadId_;
    /// The selected markers move too, and have come this far.
    QStringList markers_;
    QPoint markerOffset_;
    QHash<QString, Vec3> startPositions_;
    std::optional<DraggedObjects> draggedObjects_;

    QPointF lastPosition_;
    /// How far the objects have been dragged along the ground, on screen, and how far up.
    QPointF groundOffset_;
    double height_ = 0;
    /// This is true once the user has set a height, or if too many objects are dragged.
    bool keepsHeight_ = false;
    std::optional<Hold> hold_;
    /// The appearance of the object, if only a picture is dragged.
    std::shared_ptr<const Appearance> picture_;
    /// A picture that has hung on a wall stays under the pointer when it leaves the wall.
    bool hasHung_ = false;
};

} // namespace upstage
