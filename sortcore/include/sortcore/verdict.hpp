#pragma once

#include <cstdint>

/// This file defines the result of comparing two sprites.
namespace sortcore {

/// Names the step of the pair rule that put one sprite in front. The steps are tried in this order,
/// except that those for roles come right after the pins.
enum class Reason : std::uint8_t {
    Attachment,     ///< They share a place in the draw order and keep their stated order.
    Pin,            ///< A pin joins the two.
    PinChain,       ///< Several pins lead from one to the other.
    Nearer,         ///< The front one's box is wholly nearer in z.
    Above,          ///< The front one's box is wholly above in y.
    Slices,         ///< Their depth slices agree in every shared column.
    Vote,           ///< The front one's solid is nearer on most shared pixels.
    NearestColumns, ///< The solids share no pixel; their closest columns decide.
    PointOrder,     ///< Larger z is drawn first, then smaller y.
    ListedOrder,    ///< Nothing else tells them apart.
    Feet,           ///< Both are characters, and the front one's feet are nearer.
    Fallen,         ///< Both are characters, and the one behind lies under the other.
    Side,           ///< A character is inside the other's solid, on the side that it came from.
    Effect,         ///< An effect sorts by its point.
    Shadow,         ///< A shadow is over what it lies on, and under what stands on it.
};

struct Verdict {
    bool firstInFront = false;
    Reason reason = Reason::ListedOrder;
    /// The y at which the two shapes were cut. Only Reason::Slices sets it.
    std::int32_t sliceY = 0;
    /// The numbers of pixels on which the front one is nearer, and on which the other is nearer.
    /// Only Reason::Vote sets them.
    std::int64_t votesFor = 0;
    std::int64_t votesAgainst = 0;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

} // namespace sortcore
