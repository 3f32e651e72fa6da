#pragma once

#include "catalogue.hpp"

namespace sortcore::capi {

/// A box, or with `heights` a heightmap, as sortcore_part describes them.
Shape shapeOf(const sortcore_box& box, const std::uint16_t* heights);

/// `bounds` filled, or with `alpha` the pixels of it that are not 0.
Mask maskOf(const Rect& bounds, const std::uint8_t* alpha);

/// Does what sortcore_define says.
void defineAnimation(Catalogue& catalogue, std::string_view prop, std::string_view animation,
                     std::span<const sortcore_part> parts,
                     std::span<const sortcore_socket> sockets);

} // namespace sortcore::capi
