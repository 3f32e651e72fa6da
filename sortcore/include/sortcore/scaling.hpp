#pragma once

#include <sortcore/look.hpp>

#include <cstdint>

/// This file scales art and shapes about their object's position. Scales are whole percentages, so
/// every machine rounds alike.
namespace sortcore {

inline constexpr std::int32_t maxScale = 1'600;

/// Rounds to the nearest pixel, alike on both sides of zero.
std::int32_t scaled(std::int32_t length, std::int32_t percent);
Rect scaled(const Rect& rect, std::int32_t percent);
/// Throws std::invalid_argument if the result would pass a limit.
Look scaled(const Look& look, std::int32_t percent);

} // namespace sortcore
