#pragma once

#include "model/prop.hpp"

#include <QSet>

namespace upstage {

/// `ours` with the changes that lead from `base` to `theirs`. Shapes, parts and origins that were
/// given in Upstage always stay. No prop is removed, since other levels may use it, and one that
/// was removed here comes back only if its name is `needed`.
PropSet mergePropSet(const PropSet& base, PropSet ours, const PropSet& theirs,
                     const QSet<QString>& needed, int& conflicts);

} // namespace upstage
