#pragma once

#include "import/import_record.hpp"

namespace upstage {

/// The first release left out parallax, repeats, terrains and weights. A source that has not
/// changed must change no file, so this takes them out of `fresh` until it does. Returns whether it
/// took any.
bool postponeLaterFeatures(ImportRecord& fresh, const ImportRecord& last);

} // namespace upstage
