#pragma once

#include "ranking.hpp"

#include <array>
#include <cstdint>

/// This file decides what cutting aims at for a pair of nodes.
namespace sortcore::detail {

struct CutRule {
    enum class Kind : std::uint8_t {
        AsDrawn, ///< A pin or a rule for characters decides, the solids pass through each other, or
                 ///< no cut is right.
        Verdict, ///< The verdict is right on every pixel, even if a cycle has reversed it.
        ByPixel, ///< Each hides a part of the other.
    };

    Kind kind = Kind::AsDrawn;
    /// The verdict of the pair rule, unless the pair stays as it is drawn.
    bool firstInFront = false;
};

class CutRules {
public:
    CutRules(OverlapGraph& graph, const Ranking& ranking) : graph_(graph), ranking_(ranking) {}

    /// Neither node may be inserted.
    CutRule of(std::uint32_t first, std::uint32_t second);

    bool isDrawnInFront(std::uint32_t first, std::uint32_t second) const {
        return ranking_.rankOf(second) < ranking_.rankOf(first);
    }

private:
    CutRule ofPairAlone(std::uint32_t first, std::uint32_t second);
    bool isHeldApart(std::uint32_t first, std::uint32_t second);
    bool shareAPixel(const std::array<std::uint32_t, 3>& nodes);

    OverlapGraph& graph_;
    const Ranking& ranking_;
    IdList others_;
    std::array<Silhouette, 3> arts_;
};

} // namespace sortcore::detail
