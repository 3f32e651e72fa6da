#pragma once

#include "model/prop.hpp"

/// Changes the parts and sockets of a prop, and updates every mention of them. An impossible change
/// throws std::invalid_argument with a message for the designer.
namespace upstage {

/// Moves the origin to a point of the screen. Shapes, sockets, cuts and frames stay on the art.
void moveOrigin(Prop& prop, QPoint to);

/// Appends a part that shows what `source` shows inside `outline`. It has no shape yet.
void cutPart(Prop& prop, std::size_t source, const QPolygon& outline);
/// Changes the cut in every part that has it.
void changeCut(Prop& prop, const QPolygon& before, const QPolygon& after);
/// Removes the part and the parts that were cut from it. If it was cut from another part, its
/// pixels go back there.
void removePart(Prop& prop, std::size_t part);
void renamePart(Prop& prop, std::size_t part, const QString& name);
/// Makes the part follow `leader`. With an empty `leader`, the part sorts by its own shape.
void setLeader(Prop& prop, std::size_t part, const QString& leader);

/// Appends a socket. It is in front of the parts that lead and behind those that follow.
void addSocket(Prop& prop, Vec3 at);
void removeSocket(Prop& prop, std::size_t socket);
void renameSocket(Prop& prop, std::size_t socket, const QString& name);
/// Returns why one of the prop's sockets cannot take the part that it names, or an empty string.
QString takingError(const Prop& prop, const PropSocket& socket);
/// Lets a socket take a part of whoever is in the socket `from`. An empty name makes it plain.
void setTakenPart(Prop& prop, std::size_t socket, const QString& from, const QString& part);
/// Places the socket in one frame. A null `frame` means all frames that do not place it themselves.
void placeSocket(Prop& prop, AnimationFrame* frame, std::size_t socket, Vec3 at);

/// Moves the piece at `from` in the order of one facing. `frame` is as for `placeSocket`.
void movePiece(Prop& prop, AnimationFrame* frame, bool flipped, int from, int to);

} // namespace upstage
