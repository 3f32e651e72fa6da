#pragma once

#include "audit/detect/suspect.hpp"
#include "problems/problem.hpp"

#include <optional>

/// The fixes for loose tiles and for rugs.
namespace upstage::audit {

/// Returns the fix that replaces the tiles by the model's prop wherever they recur, in a layer that
/// sorts with the actor's. Returns nothing if there is no such layer, or if the tiles are locked.
std::optional<Fix> joinFix(const Document& document, const SuspectModel& model, int actorLayer);

/// Returns the fix that gives the model's props a flat shape.
Fix flattenFix(const Document& document, const SuspectModel& model, ImageCache& images);

} // namespace upstage::audit
