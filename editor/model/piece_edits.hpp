#pragma once

#include "model/prop.hpp"

/// Changes to the parts and sockets of a prop, which keep every mention of them right. What cannot
/// be done throws std::invalid_argument, with words for the designer.
namespace upstage {

/// Moves the origin to a point of the screen. Shapes, sockets, cuts and frames stay on the art.
void moveOrigin(Prop& prop, QPoint to);

/// Makes a new last part of what `source` shows inside `outline`, with no shape yet.
void cutPart(Prop& prop, std::size_t source, const QPolygon& outline);
/// In every part that has this cut.
void changeCut(Prop& prop, const QPolygon& before, const QPolygon& after);
/// With the parts that were cut from it. If it was cut from another, its pixels go back there.
void removePart(Prop& prop, std::size_t part);
void renamePart(Prop& prop, std::size_t part, const QString& name);
/// With an empty `leader`, the part sorts by its own shape.
void setLeader(Prop& prop, std::size_t part, const QString& leader);

/// It becomes the last one, in front of the parts that lead and behind those that follow.
void addSocket(Prop& prop, Vec3 at);
void removeSocket(Prop& prop, std::size_t socket);
void renameSocket(Prop& prop, std::size_t socket, const QString& name);
/// For one of the prop's frames, or with null for all that do not place it themselves.
void placeSocket(Prop& prop, AnimationFrame* frame, std::size_t socket, Vec3 at);

/// Moves the piece at `from` in the order of one facing. `frame` is as for `placeSocket`.
void movePiece(Prop& prop, AnimationFrame* frame, bool flipped, int from, int to);

} // namespace upstage
