#include "audit/reach/chunk_grid.hpp"

#include "audit/input/options.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <QObject>

#include <algorithm>

namespace upstage::audit {

ChunkGrid::ChunkGrid(const QRect& ground, const std::vector<QRect>& areas) : ground_(ground) {
    Q_ASSERT(!ground.isEmpty());
    for (const QRect& area : areas) {
        forEachCell(area, [&](QPoint cell) {
            indices_.insert(cell, 0);
            if (indices_.size() > maxChunks) {
                throw AuditError(
                    QObject::tr("more than %1 million pixels of ground have art on them; "
                                "give the level a smaller walk area")
                        .arg(maxChunks * chunkSize * chunkSize / 1'000'000));
            }
        });
    }
    cells_.assign(indices_.keyBegin(), indices_.keyEnd());
    std::ranges::sort(cells_, {}, [](QPoint cell) { return std::pair(cell.y(), cell.x()); });
    for (int chunk = 0; chunk < count(); ++chunk) {
        indices_[cells_[chunk]] = chunk;
    }
    findOpenRegions();
}

/// Run-based connected-component labelling: joins the runs that touch in neighbouring bands.
void ChunkGrid::findOpenRegions() {
    const QRect all(cellAt(ground_.topLeft()), cellAt(ground_.bottomRight()));
    int runs = 0;
    auto next = cells_.begin();
    for (int row = all.top(); row <= all.bottom();) {
        std::vector<Run>& band = bands_[row];
        const auto rowStart = next;
        int first = all.left();
        for (; next != cells_.end() && next->y() == row; first = next++->x() + 1) {
            if (first < next->x()) {
                band.push_back({first, next->x() - 1, runs++});
            }
        }
        if (first <= all.right()) {
            band.push_back({first, all.right(), runs++});
        }
        row = next != rowStart ? row + 1 : next != cells_.end() ? next->y() : all.bottom() + 1;
    }
    boost::disjoint_sets_with_storage<> sets(runs);
    for (auto band = bands_.begin(); std::next(band) != bands_.end(); ++band) {
        for (const Run& run : band->second) {
            for (const Run& nextRun : std::next(band)->second) {
                if (run.first <= nextRun.last && nextRun.first <= run.last) {
                    sets.union_set(run.region, nextRun.region);
                }
            }
        }
    }
    for (auto& band : bands_) {
        for (Run& run : band.second) {
            run.region = sets.find_set(run.region);
        }
    }
}

int ChunkGrid::openRegionAt(QPoint point) const {
    Q_ASSERT(ground_.contains(point) && chunkAt(point) < 0);
    const QPoint cell = cellAt(point);
    const std::vector<Run>& band = std::prev(bands_.upper_bound(cell.y()))->second;
    return std::ranges::lower_bound(band, cell.x(), {}, &Run::last)->region;
}

} // namespace upstage::audit
