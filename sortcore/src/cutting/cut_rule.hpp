#pragma once

#include "overlap_graph.hpp"

#include <cstdint>

/// This file decides what cutting aims at for a pair of nodes.
namespace sortcore::detail {

struct CutRule {
    enum class Kind : std::uint8_t {
        AsDrawn, ///< A pin or a rule for characters decides, or the solids pass through each other.
        Verdict, ///< The verdict is right on every pixel, even if a cycle has reversed it.
        ByPixel, ///< Each hides a part of the other.
    };

    Kind kind = Kind::AsDrawn;
    /// The verdict of the pair rule.
    bool firstInFront = false;
};

/// Neither node may be inserted.
CutRule cutRuleOf(OverlapGraph& graph, std::uint32_t first, std::uint32_t second);

} // namespace sortcore::detail
