#pragma once

#include "ground_tiles.hpp"

#include <sortcore/cell_layout.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

// Holds what a world keeps of each export that it has loaded.
namespace sortcore::capi {

/// The low bits of a handle are an index, and the rest is a generation.
inline constexpr unsigned indexBits = 24;
inline constexpr std::uint32_t maxObjects = 1U << indexBits;
inline constexpr const char* tooManyObjects = "there can be at most 16,777,216 objects";

/// With the index, a generation fills the 53 bits that a double holds exactly.
inline std::uint32_t generationAfter(std::uint32_t generation) {
    return generation % ((1U << 29U) - 1) + 1;
}

/// From the top, a place in listed order has the layer's index, the level's slot, a bit that tells
/// objects from tiles, and a count. Objects that a game adds come after those of all levels.
inline constexpr unsigned layerShift = 44;
inline constexpr unsigned slotShift = 33;
inline constexpr std::uint64_t firstObjectPlace = std::uint64_t{1} << 32U;
inline constexpr std::uint32_t maxLevels = 1024;

/// What one level has put into one layer of the world.
struct LevelLayer {
    std::int32_t layer = 0;
    /// The listed place that its own places count from.
    std::uint64_t firstPlace = 0;
    /// The number of its first ground tile among those of the world.
    std::uint32_t firstTile = 0;
    std::optional<CellLayout> grid{};
    /// The offsets of the layer and the level together.
    Vec3 offset{};
    GroundTiles ground{};
    /// The tiles that were never ground tiles, by their places. A handle may be stale.
    std::unordered_map<std::uint32_t, sortcore_object> objectTiles{};
    std::uint32_t tileCount = 0;
    std::uint32_t objectCount = 0;
};

struct LoadedLevel {
    std::int32_t number = 0;
    /// A small index that no other loaded level has.
    std::uint32_t slot = 0;
    Vec3 offset;
    /// Its ground tiles have this generation, and the numbers from `firstTile` to `endTile`. The
    /// numbers up to `tileLimit` were free when it was loaded.
    std::uint32_t generation = 0;
    std::uint32_t firstTile = 0;
    std::uint32_t endTile = 0;
    std::uint32_t tileLimit = 0;

    Catalogue catalogue{};
    Rect bounds{};
    sortcore_properties properties{};
    std::optional<std::int32_t> step{};
    Rect walkArea{};
    bool cutting = false;
    /// The world's index for each of its pages.
    std::vector<std::int32_t> pages{};
    std::vector<sortcore_marker> markers{};
    std::deque<LevelLayer> layers{};
    /// The index of each of its objects in the world, by id.
    std::unordered_map<std::string_view, std::uint32_t> ids{};
};

} // namespace sortcore::capi
