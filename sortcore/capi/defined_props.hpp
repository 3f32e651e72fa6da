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

/// Implements sortcore_define.
void defineAnimation(Catalogue& catalogue, std::string_view prop, std::string_view animation,
                     std::span<const sortcore_part> parts,
                     std::span<const sortcore_socket> sockets);

} // namespace sortcore::capi
