#include "ui/prop_editor/socket_tool.hpp"

#include "model/piece_edits.hpp"

namespace upstage::prop_editor {

void SocketTool::press(const PointerState& pointer) {
    if (session().prop().sockets.empty()) {
        session().change(tr("Add Socket"),
                         [&](Prop& prop) { addSocket(prop, pointUnder(pointer, 0)); });
        return;
    }
    const std::optional<int> socket = nearestHandle(pointer, socketPoints());
    session().setCurrent(&CurrentItems::socket, socket.value_or(session().current().socket));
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
    const QList<QPoint> points = socketPoints();
    for (int index = 0; index < points.size(); ++index) {
        const QColor colour =
            index == session().current().socket ? overlay_colour::slice : overlay_colour::plain;
        overlay.ring(points[index], colour, {6, 6});
        overlay.label(points[index], session().prop().sockets[index].name, colour, {0, 22});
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

QList<QPoint> SocketTool::socketPoints() const {
    QList<QPoint> points;
    for (std::size_t socket = 0; socket < session().prop().sockets.size(); ++socket) {
        points << onScreen(mirrored(session().prop().socketAt(socket, session().frame()),
                                    session().current().flipped));
    }
    return points;
}

Vec3 SocketTool::pointUnder(const PointerState& pointer, int z) const {
    const QPoint point = pointer.position.toPoint();
    return mirrored(Vec3{point.x(), -point.y() - z, z}, session().current().flipped);
}

} // namespace upstage::prop_editor
