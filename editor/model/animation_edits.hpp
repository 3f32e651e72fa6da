#pragma once

#include "model/prop.hpp"

/// Changes the animations of a prop. An impossible change throws std::invalid_argument with a
/// message for the designer.
namespace upstage {

/// Consecutive cells of a sheet. Cells are numbered row by row from 0.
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

/// Returns the cell size that a sheet is likely to have, for a prop whose still art has the size
/// `still`.
QSize likelyCell(QSize sheet, QSize still);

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
