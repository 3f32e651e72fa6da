#pragma once

#include "model/prop.hpp"

/// Changes to the animations of a prop. What cannot be done throws std::invalid_argument, with
/// words for the designer.
namespace upstage {

/// A run of the cells of a sheet, which count along its rows from 0.
struct SheetRun {
    QString image;
    QSize sheet;
    QSize cell{1, 1};
    int first = 0;
    int count = 1;
    int milliseconds = 100;

    int columns() const { return std::max(1, sheet.width() / cell.width()); }
    int cellCount() const {
        return sheet.width() / cell.width() * (sheet.height() / cell.height());
    }
    QRect regionOf(int index) const {
        return {QPoint(index % columns() * cell.width(), index / columns() * cell.height()), cell};
    }
};

/// The cell size that a sheet is likely to have, for a prop whose still art has the size `still`.
QSize likelyCell(QSize sheet, QSize still);

/// Adds a last animation, under a name that is free. Its frames stand where the still art of the
/// size `still` does. If that was the whole sheet, it becomes the run's first cell, and the
/// animation plays by default. A collage's `corner` is its top left, from where its pieces'
/// origins meet.
void addAnimation(Prop& prop, const QString& name, const SheetRun& run, QSize still,
                  QPoint corner = {});
void renameAnimation(Prop& prop, std::size_t animation, const QString& name);
void removeAnimation(Prop& prop, std::size_t animation);

/// Moves the art of one of the prop's frames on the screen.
void shiftFrame(const Prop& prop, AnimationFrame& frame, QPoint distance);

} // namespace upstage
