#pragma once

#include "ui/session/open_level.hpp"

namespace upstage {

/// Gives `to` the props that `from` has in every prop set that both link, as one step. If `from`
/// has saved them, they count as saved in `to` as well.
void passOnSets(OpenLevel& from, OpenLevel& to);

} // namespace upstage
