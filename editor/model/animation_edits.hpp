#pragma once

#include "model/prop.hpp"

/// Changes the animations of a prop. An impossible change throws std::invalid_argument with a
/// message for the designer.
namespace upstage {

/// The frames of an animation, as rectangles of one sheet.
struct SheetRun {
    QString image;
    QList<QRect> regions;
    int milliseconds = 100;
};

/// Appends an animation under an unused name. Its frames stand where the still art of size `still`
/// does. If the still art was the whole sheet, it becomes the first cell of the run, and the
/// animation plays by default. For a collage, `corner` is its top left, measured from the common
/// origin of its pieces.
void addAnimation(Prop& prop, const QString& name, const SheetRun& run, QSize still,
                  QPoint corner = {});
void renameAnimation(Prop& prop, std::size_t animation, const QString& name);
void removeAnimation(Prop& prop, std::size_t animation);

/// Moves the art of one of the prop's frames on the screen.
void shiftFrame(const Prop& prop, AnimationFrame& frame, QPoint distance);

} // namespace upstage
