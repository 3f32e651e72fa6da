#pragma once

#include "kernels.hpp"
#include "shape_data.hpp"

#include <sortcore/verdict.hpp>

namespace sortcore::detail {

/// Steps 2 to 5 of the pair rule: what the shapes say, if they have an opinion. Swapping the
/// solids swaps the answer, and mirroring or moving both changes nothing.
std::optional<Verdict> compareSolids(const Solid& a, const Solid& b, const Kernels& kernels);

/// The vote of two solids on the screen rows of one column from `top` up to but excluding `bottom`.
Tally voteOnColumn(const Solid& a, const Solid& b, std::int32_t x, std::int32_t top,
                   std::int32_t bottom, const Kernels& kernels);

} // namespace sortcore::detail
