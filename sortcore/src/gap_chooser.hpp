#pragma once

#include "rank.hpp"

#include <span>
#include <vector>

namespace sortcore::detail {

/// A sprite that must go into a gap of an existing order. A gap is named by the rank before it.
struct GapRequest {
    Rect bounds;
    /// The gaps that its neighbours in that order allow. `first` is not past `last`.
    Rank first;
    Rank last;
    Rank chosen{};
};

/// Merges one order into another. Each request gets a gap that it allows. Requests that overlap
/// on screen keep their listed order, unless their allowed gaps rule that out.
///
/// It takes linear time however many overlap, because it tests overlap only by coarse cells.
class GapChooser {
public:
    void choose(std::span<GapRequest> requests);

private:
    template <typename Visit>
    void forEachCell(const Rect& bounds, Visit visit);

    std::vector<Rank> cells_;
};

} // namespace sortcore::detail
