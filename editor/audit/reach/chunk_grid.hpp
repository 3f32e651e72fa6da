#pragma once

#include <QHash>
#include <QRect>

#include <map>
#include <vector>

namespace upstage::audit {

inline constexpr int chunkShift = 6;
inline constexpr int chunkSize = 1 << chunkShift;
/// Bounds the memory of one audit, at about 100 KB for each plot.
inline constexpr int maxChunks = 10'000;

/// The ground in squares, which are the unit of work. Only those on which something can happen are
/// kept. The rest is open ground, known only by which pieces of it hang together, so things that
/// lie far apart cost no more than near ones. All points here are x and z.
class ChunkGrid {
public:
    /// Throws Refusal past `maxPlots`.
    ChunkGrid(const QRect& ground, const std::vector<QRect>& areas);

    int count() const { return static_cast<int>(cells_.size()); }
    /// All 64 x 64 points of a plot, whether or not they are within the ground.
    QRect areaOf(int chunk) const {
        return {cells_[chunk] * chunkSize, QSize(chunkSize, chunkSize)};
    }
    /// -1 for a point on open ground.
    int chunkAt(QPoint point) const { return indices_.value(cellAt(point), -1); }
    /// Names the piece of open ground that a point is on.
    int openRegionAt(QPoint point) const;

    template <typename Visit>
    void forEachChunkIn(const QRect& area, Visit visit) const {
        forEachCell(area, [&](QPoint cell) {
            Q_ASSERT(indices_.contains(cell));
            visit(indices_.value(cell));
        });
    }

private:
    /// Open squares side by side, up to and including the column `last`.
    struct Run {
        int first = 0;
        int last = 0;
        int region = 0;
    };

    static QPoint cellAt(QPoint point) {
        return {point.x() >> chunkShift, point.y() >> chunkShift};
    }

    template <typename Visit>
    void forEachCell(const QRect& area, Visit visit) const {
        const QRect within = area & ground_;
        const QRect cells(cellAt(within.topLeft()), cellAt(within.bottomRight()));
        for (int row = cells.top(); row <= cells.bottom() && !within.isEmpty(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                visit(QPoint(column, row));
            }
        }
    }

    void findOpenRegions();

    QRect ground_;
    /// Row by row.
    std::vector<QPoint> cells_;
    QHash<QPoint, int> indices_;
    /// By the first of the rows that have these runs.
    std::map<int, std::vector<Run>> bands_;
};

} // namespace upstage::audit
