#pragma once

#include <QStringList>

#include <map>

/// Finds the unknown keys that are probably typing mistakes.
namespace upstage {

/// A warning for the first use of each such key, by file and key.
using Typos = std::map<std::pair<QString, QString>, QString>;

QStringList warningsOf(const Typos& typos);

/// Returns whether `typed` differs from `known` only in case, or also by one letter that is added,
/// missing, changed or swapped with the next. A very short key may differ only in case.
bool isTypoOf(QStringView typed, QLatin1String known);

} // namespace upstage
