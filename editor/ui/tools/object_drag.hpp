#pragma once

#include "collision/riding.hpp"
#include "model/step.hpp"
#include "scene/picking.hpp"
#include "ui/tools/canvas_tool.hpp"

namespace upstage {

/// Moves objects with the pointer as one step: along the ground and over what they meet, up and
/// down with Shift, or into a socket. Destroying it before `commit` puts them back.
class ObjectDrag {
public:
    /// `lead` is the one that snaps. The edits of `first` are applied before anything else.
    ObjectDrag(const CanvasTool::Context& context, const QString& text, const QStringList& ids,
               QString leadId, const PointerState& start, Edits initialEdits = {});

    void update(const PointerState& pointer);
    void commit() { gesture_.commit(); }
    void paint(Marks& overlay) const;
    static QString hint();

private:
    std::optional<SocketSpot> socketAt(const PointerState& pointer) const;
    void restart();

    const CanvasTool::Context& context_;
    Gesture gesture_;
    Edits initialEdits_;
    QStringList ids_;
    QString leadId_;
    QHash<QString, Vec3> startPositions_;
    std::optional<Riders> riders_;

    QPointF lastPosition_;
    /// How far the pointer has carried them on screen along the ground, and upward.
    QPointF groundOffset_;
    double height_ = 0;
    /// Once the designer has set a height, they keep it.
    bool keepsHeight_ = false;
    std::optional<Hold> hold_;
};

} // namespace upstage
