#pragma once

#include <QHash>
#include <QRect>

#include <map>
#include <vector>

/// Divides the ground into chunks, which are the audit's unit of work and of caching.
namespace upstage::audit {

inline constexpr int chunkShift = 6;
inline constexpr int chunkSize = 1 << chunkShift;
/// This limits the memory of one audit. Each chunk needs about 100 KB.
inline constexpr int maxChunks = 10'000;

/// A sparse grid over the ground. Only the cells in which something can happen become chunks. The
/// other cells are open ground, and the grid records only which of them are connected. So objects
/// that are far apart cost no more than near ones. All points here are x and z.
class ChunkGrid {
public:
    /// Makes a chunk of each cell that overlaps one of `areas`. Throws AuditError if there are more
    /// than `maxChunks`.
    ChunkGrid(const QRect& ground, const std::vector<QRect>& areas);

    int count() const { return static_cast<int>(cells_.size()); }
    /// Returns all 64 x 64 points of a chunk, including any that are outside the ground.
    QRect areaOf(int chunk) const {
        return {cells_[chunk] * chunkSize, QSize(chunkSize, chunkSize)};
    }
    /// Returns -1 for a point on open ground.
    int chunkAt(QPoint point) const { return indices_.value(cellAt(point), -1); }
    /// Returns the id of the connected region of open ground that a point is in.
    int openRegionAt(QPoint point) const;

    /// Visits the chunks that overlap `area`, which must be within the constructor's areas.
    template <typename Visit>
    void forEachChunkIn(const QRect& area, Visit visit) const {
        forEachCell(area, [&](QPoint cell) {
            Q_ASSERT(indices_.contains(cell));
            visit(indices_.value(cell));
        });
    }

private:
    /// A row of open cells, from the column `first` up to and including `last`.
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
    /// The cell of each chunk, row by row.
    std::vector<QPoint> cells_;
    QHash<QPoint, int> indices_;
    /// A band is one or more rows with the same runs. The key is its first row.
    std::map<int, std::vector<Run>> bands_;
};

} // namespace upstage::audit
