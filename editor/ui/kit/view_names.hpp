#pragma once

#include <QStringList>

namespace upstage {

/// Returns the names of the views, in the order of View.
QStringList viewNames();

} // namespace upstage
