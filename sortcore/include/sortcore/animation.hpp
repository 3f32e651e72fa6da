#pragma once

#include <sortcore/look.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

/// This file holds the rules of animation that the editor and a game share.
namespace sortcore {

/// Returns the frame that an animation shows at `time`. `frameEnds` holds the time at which each
/// frame ends. An animation that plays once stays on its last frame, and any other loops.
template <typename Time>
std::size_t frameAt(const std::vector<Time>& frameEnds, std::int64_t time, bool once) {
    assert(!frameEnds.empty());
    if (frameEnds.size() == 1 || (once && time >= frameEnds.back())) {
        return frameEnds.size() - 1;
    }
    return std::ranges::upper_bound(frameEnds, time % frameEnds.back()) - frameEnds.begin();
}

/// Returns whether a change of frame can move a socket or change the stated order. Only then does
/// a scene need a call of `Scene::setFrame`.
inline bool framesMatter(const Look& look, std::size_t frameCount) {
    return frameCount > 1 && look.parts().size() + look.sockets().size() > 1;
}

} // namespace sortcore
