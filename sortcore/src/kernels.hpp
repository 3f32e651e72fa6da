#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace sortcore::detail {

inline constexpr int chunkCapacity = 32;

/// A rectangle cut to one grid cell. Inside the cell the coordinates run from 0 to 127 and include
/// both ends; -1 marks a side that starts in an earlier cell.
struct CellBox {
    std::int8_t left = 0;
    std::int8_t top = 0;
    std::int8_t right = 0;
    std::int8_t bottom = 0;

    friend bool operator==(CellBox, CellBox) = default;
};

/// Up to 32 entries of one cell.
struct CellBoxes {
    std::array<std::int8_t, chunkCapacity> left{};
    std::array<std::int8_t, chunkCapacity> top{};
    std::array<std::int8_t, chunkCapacity> right{};
    std::array<std::int8_t, chunkCapacity> bottom{};
    /// There is one more id than there are boxes, so a search with no hit left still has an id to
    /// read.
    std::array<std::uint32_t, chunkCapacity + 1> ids{};
    std::uint32_t count = 0;
};

/// Counts the pixels on which the first of two solids is nearer, the second is nearer, or they tie.
struct Tally {
    std::int64_t first = 0;
    std::int64_t second = 0;
    std::int64_t ties = 0;
};

/// The same pixels of one column in two depth images. They count `repeats` times.
struct ColumnPair {
    static constexpr std::int32_t maxRepeats = 0x7FFF;

    // These have no defaults, because a vote keeps a large array of them.
    const std::uint16_t* first;
    const std::uint16_t* second;
    std::int32_t rows;
    std::int32_t repeats;
};

/// Holds the two inner loops, in the form that suits the processor. All forms have the same
/// results.
struct Kernels {
    /// Writes the id of each box whose overlap with `query` starts in this cell. A pair that shares
    /// several cells is therefore found only once. Returns the number of ids, but may write more,
    /// so `found` must have room for a whole chunk.
    std::uint32_t (*overlaps)(const CellBoxes& boxes, CellBox query, std::uint32_t* found);

    /// Compares the pixels of some columns. `offset` is added to the depths of the first image.
    Tally (*vote)(std::span<const ColumnPair> columns, std::uint16_t offset);

    static Kernels choose(bool vectorInstructions);
};

} // namespace sortcore::detail
