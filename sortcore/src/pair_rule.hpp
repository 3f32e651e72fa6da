#pragma once

#include "kernels.hpp"
#include "shape_data.hpp"

#include <sortcore/verdict.hpp>

#include <cstdint>
#include <optional>

/// This file decides which of two solids is in front. docs/sorting.md explains the steps.
namespace sortcore::detail {

/// Applies the steps of the pair rule that use shapes. Returns nothing if the shapes do not decide.
/// Swapping the solids swaps the answer, and mirroring or moving both changes nothing.
std::optional<Verdict> compareSolids(const Solid& a, const Solid& b, const Kernels& kernels);

/// Counts the votes of all pixels that two solids share.
Tally countVotes(const Solid& a, const Solid& b, const Kernels& kernels);

} // namespace sortcore::detail
