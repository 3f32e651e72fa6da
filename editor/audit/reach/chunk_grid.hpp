#pragma once

#include <QHash>
#include <QRect>

#include <map>
#include <vector>

namespace upstage::audit {

inline constexpr int plotShift = 6;
inline constexpr int plotSide = 1 << plotShift;
/// Bounds the memory of one audit, at about 100 KB for each plot.
inline constexpr int maxPlots = 10'000;

/// The ground in squares, which are the unit of work. Only those on which something can happen are
/// kept. The rest is open ground, known only by which pieces of it hang together, so things that
/// lie far apart cost no more than near ones. All points here are x and z.
class Plots {
public:
    /// Throws Refusal past `maxPlots`.
    Plots(const QRect& ground, const std::vector<QRect>& busy);

    int count() const { return static_cast<int>(squares_.size()); }
    /// All 64 x 64 points of a plot, whether or not they are within the ground.
    QRect squareOf(int plot) const {
        return {squares_[plot] * plotSide, QSize(plotSide, plotSide)};
    }
    /// -1 for a point on open ground.
    int plotAt(QPoint point) const { return indices_.value(squareAt(point), -1); }
    /// Names the piece of open ground that a point is on.
    int openingAt(QPoint point) const;

    template <typename Visit>
    void forEachPlotIn(const QRect& area, Visit visit) const {
        forEachSquare(area, [&](QPoint square) { visit(indices_.value(square)); });
    }

private:
    /// Open squares side by side, up to and including the column `last`.
    struct Run {
        int first = 0;
        int last = 0;
        int opening = 0;
    };

    static QPoint squareAt(QPoint point) {
        return {point.x() >> plotShift, point.y() >> plotShift};
    }

    template <typename Visit>
    void forEachSquare(const QRect& area, Visit visit) const {
        const QRect within = area & ground_;
        const QRect squares(squareAt(within.topLeft()), squareAt(within.bottomRight()));
        for (int row = squares.top(); row <= squares.bottom() && !within.isEmpty(); ++row) {
            for (int column = squares.left(); column <= squares.right(); ++column) {
                visit(QPoint(column, row));
            }
        }
    }

    void findOpenings();

    QRect ground_;
    /// Row by row.
    std::vector<QPoint> squares_;
    QHash<QPoint, int> indices_;
    /// By the first of the rows that have these runs.
    std::map<int, std::vector<Run>> bands_;
};

} // namespace upstage::audit
