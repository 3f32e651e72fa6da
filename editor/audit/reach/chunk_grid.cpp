#include "audit/reach/chunk_grid.hpp"

#include "audit/disjoint_sets.hpp"
#include "audit/input/options.hpp"

#include <QObject>

#include <algorithm>

namespace upstage::audit {

Plots::Plots(const QRect& ground, const std::vector<QRect>& busy) : ground_(ground) {
    for (const QRect& area : busy) {
        forEachSquare(area, [&](QPoint square) {
            indices_.insert(square, 0);
            if (indices_.size() > maxPlots) {
                throw Refusal(QObject::tr("more than %1 million pixels of ground have art on them; "
                                          "give the level a smaller walk area")
                                  .arg(maxPlots * plotSide * plotSide / 1'000'000));
            }
        });
    }
    squares_.assign(indices_.keyBegin(), indices_.keyEnd());
    std::ranges::sort(squares_, {},
                      [](QPoint square) { return std::pair(square.y(), square.x()); });
    for (int plot = 0; plot < count(); ++plot) {
        indices_[squares_[plot]] = plot;
    }
    findOpenings();
}

void Plots::findOpenings() {
    const QRect all(squareAt(ground_.topLeft()), squareAt(ground_.bottomRight()));
    int runs = 0;
    auto next = squares_.begin();
    for (int row = all.top(); row <= all.bottom();) {
        std::vector<Run>& band = bands_[row];
        const auto rowStart = next;
        int first = all.left();
        for (; next != squares_.end() && next->y() == row; first = next++->x() + 1) {
            if (first < next->x()) {
                band.push_back({first, next->x() - 1, runs++});
            }
        }
        if (first <= all.right()) {
            band.push_back({first, all.right(), runs++});
        }
        row = next != rowStart ? row + 1 : next != squares_.end() ? next->y() : all.bottom() + 1;
    }
    DisjointSets sets(runs);
    for (auto band = bands_.begin(); std::next(band) != bands_.end(); ++band) {
        for (const Run& run : band->second) {
            for (const Run& beyond : std::next(band)->second) {
                if (run.first <= beyond.last && beyond.first <= run.last) {
                    sets.join(run.opening, beyond.opening);
                }
            }
        }
    }
    for (auto& band : bands_) {
        for (Run& run : band.second) {
            run.opening = sets.find(run.opening);
        }
    }
}

int Plots::openingAt(QPoint point) const {
    const QPoint square = squareAt(point);
    const std::vector<Run>& band = std::prev(bands_.upper_bound(square.y()))->second;
    return std::ranges::lower_bound(band, square.x(), {}, &Run::last)->opening;
}

} // namespace upstage::audit
