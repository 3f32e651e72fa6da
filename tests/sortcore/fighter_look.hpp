#pragma once

#include "support/solids.hpp"

namespace sortcore {

/// Part 0 is the body and part 1 the hand, with one socket. In frame 1 the socket swings out, and a
/// fighter who is flipped then has hand and object behind him.
inline Look fighterLook() {
    const Shape body = support::block(14, 40, 2);
    const Shape hand = Shape::box({4, 18, -8}, {6, 6, 0});
    const std::vector<StatedEntry> turnedAway{
        {StatedEntry::Kind::Part, 1}, {StatedEntry::Kind::Socket, 0}, {StatedEntry::Kind::Part, 0}};
    return Look({Part{body, support::outlineOf(body)}, Part{hand, support::outlineOf(hand), {}, 0}},
                {Socket{0}}, {Frame{{{8, 12, -6}}}, Frame{{{22, 16, 6}}, {}, turnedAway}});
}

} // namespace sortcore
