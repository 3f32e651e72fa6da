#pragma once

#include "catalogue.hpp"

#include <span>
#include <string_view>

// Builds props from the structs that a game passes to sortcore_define.
namespace sortcore::capi {

/// Returns a box, or a heightmap if `heights` is not null, as sortcore_part describes them.
Shape shapeOf(const sortcore_box& box, const std::uint16_t* heights);

/// Returns a mask of the pixels in `bounds` whose alpha is not 0. A null `alpha` covers them all.
Mask maskOf(const Rect& bounds, const std::uint8_t* alpha);

struct DefinedAnimation {
    /// It has no name yet.
    Animation animation;
    std::vector<std::string> sockets;
};

/// Checks a definition, and builds its animation of one frame.
DefinedAnimation animationOf(const sortcore_definition& definition);

} // namespace sortcore::capi
