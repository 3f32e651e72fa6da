#pragma once

#include "model/prop.hpp"

#include <QSet>

namespace upstage {

/// Returns `ours` with the changes from `base` to `theirs`. Shapes, parts and origins that were set
/// in Upstage always stay. No prop is removed, because other levels may use it. A prop that was
/// removed in Upstage comes back only if its name is in `needed`.
PropSet mergePropSet(const PropSet& base, PropSet ours, const PropSet& theirs,
                     const QSet<QString>& needed, int& conflicts);

} // namespace upstage
