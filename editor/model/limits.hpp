#pragma once

#include <QtGlobal>

/// The size limits of files and levels. The table in docs/formats.md lists these and all others.
namespace upstage {

inline constexpr qint64 maxFileBytes = qint64{512} << 20;
inline constexpr qint64 maxImagePixels = qint64{16'384} * 16'384;
inline constexpr qsizetype maxObjects = 1'000'000;
inline constexpr qsizetype maxTiles = 10'000'000;

} // namespace upstage
