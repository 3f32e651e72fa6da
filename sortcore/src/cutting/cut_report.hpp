#pragma once

#include "cutting/cutter.hpp"

#include <cstdint>

namespace sortcore::detail {

/// Tells what cutting does to one pair of nodes.
struct CutReport {
    bool firstIsCut = false;
    bool secondIsCut = false;
    /// The shared pixels on which the two are drawn against the order of the whole sprites.
    std::int64_t reversedPixels = 0;
    /// The shared pixels on which a cut was wanted and not made.
    std::int64_t wrongPixels = 0;

    /// Neither node may be inserted. It replaces the last result of the cutter.
    static CutReport of(OverlapGraph& graph, const Ranking& ranking, Cutter& cutter,
                        std::uint32_t first, std::uint32_t second);
};

} // namespace sortcore::detail
