#pragma once

#include <QtGlobal>

/// How large things may be. The table in docs/formats.md has these and the others.
namespace upstage {

inline constexpr qint64 maxFileBytes = qint64{512} << 20;
inline constexpr qint64 maxImagePixels = qint64{8192} * 8192;
inline constexpr qsizetype maxObjects = 1'000'000;
inline constexpr qsizetype maxTiles = 4'000'000;

} // namespace upstage
