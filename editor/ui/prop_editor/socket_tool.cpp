#include "ui/prop_editor/socket_tool.hpp"

#include "model/piece_edits.hpp"

namespace upstage::prop_editor {

void SocketTool::press(const PointerState& pointer) {
    if (session().prop().sockets.empty()) {
        session().change(tr("Add Socket"),
                         [&](Prop& prop) { addSocket(prop, pointUnder(pointer, 0)); });
        return;
    }
    const QList<int> placed = placedSockets();
    QList<QPoint> points;
    for (const int index : placed) {
        points << pointOf(index);
    }
    const std::optional<int> socket = nearestHandle(pointer, points);
    if (socket) {
        session().setCurrent(&CurrentItems::socket, placed[*socket]);
    }
    session().beginDrag(tr("Move Socket"));
    if (!socket) {
        move(pointer);
    }
}

void SocketTool::move(const PointerState& pointer) {
    if (session().dragging()) {
        session().drag([&](Prop& prop) {
            const int socket = session().current().socket;
            placeSocket(prop, session().frameIn(prop), socket,
                        pointUnder(pointer, prop.socketAt(socket, session().frame()).z));
        });
    }
}

void SocketTool::nudge(QPoint distance) {
    if (session().prop().sockets.empty()) {
        return;
    }
    const CurrentItems current = session().current();
    const Vec3 at = session().prop().socketAt(current.socket, session().frame()) +
                    mirrored(Vec3{distance.x(), -distance.y(), 0}, current.flipped);
    session().change(
        tr("Move Socket"),
        [&](Prop& prop) { placeSocket(prop, session().frameIn(prop), current.socket, at); },
        "nudge socket");
}

void SocketTool::paint(OverlayPainter& overlay,
                       const std::optional<PointerState>& /*pointer*/) const {
    for (const int index : placedSockets()) {
        const QColor colour =
            index == session().current().socket ? overlay_colour::slice : overlay_colour::plain;
        overlay.ring(pointOf(index), colour, {6, 6});
        overlay.label(pointOf(index), session().prop().sockets[index].name, colour, {0, 22});
    }
}

QString SocketTool::hint() const {
    if (session().prop().sockets.empty()) {
        return tr("Click where the prop holds objects to add a socket.");
    }
    return session().animation() != nullptr ? tr("Click or drag to place the socket in this frame. "
                                                 "Press comma or full stop to change the frame.")
                                            : tr("Click or drag to place the socket.");
}

/// A socket that takes a part has a place in the order, but none on the art.
QList<int> SocketTool::placedSockets() const {
    QList<int> indices;
    for (int socket = 0; socket < std::ssize(session().prop().sockets); ++socket) {
        if (session().prop().sockets[socket].takes.isEmpty()) {
            indices << socket;
        }
    }
    return indices;
}

QPoint SocketTool::pointOf(int socket) const {
    return onScreen(mirrored(session().prop().socketAt(socket, session().frame()),
                             session().current().flipped));
}

Vec3 SocketTool::pointUnder(const PointerState& pointer, int z) const {
    const QPoint point = pointer.position.toPoint();
    return mirrored(Vec3{point.x(), -point.y() - z, z}, session().current().flipped);
}

} // namespace upstage::prop_editor
