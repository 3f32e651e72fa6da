#include "gap_chooser.hpp"

#include <algorithm>
#include <cassert>

namespace sortcore::detail {
namespace {

/// A cell is 32 pixels wide and high. The cells repeat after 32 each way.
constexpr int gapCellShift = 5;
constexpr std::int32_t gapCellsAcross = 32;

} // namespace

template <typename Visit>
void GapChooser::forEachCell(const Rect& bounds, Visit visit) {
    constexpr std::int32_t wrap = gapCellsAcross - 1;
    const std::int32_t left = bounds.left >> gapCellShift;
    const std::int32_t top = bounds.top >> gapCellShift;
    const std::int32_t right = std::min((bounds.right - 1) >> gapCellShift, left + wrap);
    const std::int32_t bottom = std::min((bounds.bottom - 1) >> gapCellShift, top + wrap);
    for (std::int32_t row = top; row <= bottom; ++row) {
        for (std::int32_t column = left; column <= right; ++column) {
            visit(cells_[(row & wrap) * gapCellsAcross + (column & wrap)]);
        }
    }
}

void GapChooser::choose(std::span<GapRequest> requests) {
    cells_.resize(std::size_t{gapCellsAcross} * gapCellsAcross);
    const auto fill = [&](Rank rank) {
        for (const GapRequest& request : requests) {
            forEachCell(request.bounds, [&](Rank& cell) { cell = rank; });
        }
    };
    // From the front, find the last gap that leaves room for the later requests.
    fill(lastRank);
    for (std::size_t index = requests.size(); index-- > 0;) {
        GapRequest& request = requests[index];
        assert(!(request.last < request.first));
        Rank latest = request.last;
        forEachCell(request.bounds, [&](const Rank& cell) { latest = std::min(latest, cell); });
        request.chosen = latest = std::max(latest, request.first);
        forEachCell(request.bounds, [&](Rank& cell) { cell = std::min(cell, latest); });
    }
    // From the back, take the first gap up to that one which is not before an earlier request.
    fill({});
    for (GapRequest& request : requests) {
        Rank gap = request.first;
        forEachCell(request.bounds, [&](const Rank& cell) { gap = std::max(gap, cell); });
        request.chosen = gap = std::min(gap, request.chosen);
        forEachCell(request.bounds, [&](Rank& cell) { cell = std::max(cell, gap); });
    }
}

} // namespace sortcore::detail
