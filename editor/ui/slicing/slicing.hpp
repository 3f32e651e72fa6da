#pragma once

#include "authoring/sheet_slicing.hpp"
#include "model/animation_edits.hpp"
#include "model/tile_grid.hpp"

/// How a designer has chosen to slice a sheet, and what that gives.
namespace upstage {

struct Slicing {
    enum class Result : std::uint8_t { Props, Tiles, Frames };

    QString path;
    QImage sheet;
    SheetGrid grid;
    bool byIslands = false;
    Result result = Result::Props;
    /// The name of the animation.
    QString name;
    int milliseconds = 100;
    /// All that the grid or the islands give, and the indices of those that are taken.
    QList<QRect> regions;
    QList<qsizetype> taken;

    /// Starts from a guess. If a prop's still art of the size `still` divides the sheet, that is
    /// the cell.
    static Slicing of(const QString& path, const QImage& sheet, QSize still = {});
    /// Finds the regions again, and takes all.
    void cut();
    /// Takes the regions between two pixels: in reading order for frames, and otherwise those in
    /// the rectangle. With `adds`, the others stay.
    void take(QPoint from, QPoint to, bool adds);

    SheetRun run() const;
    /// Returns the props without shapes. Tiles get their origins for `cells`. Frames give one prop.
    std::vector<Prop> props(const TileGrid& cells) const;
};

} // namespace upstage
