#pragma once

#include "id_list.hpp"
#include "kernels.hpp"
#include "rank.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace sortcore::detail {

/// Finds the rectangles that overlap another: a hashed, hierarchical uniform grid.
///
/// A rectangle is entered in every cell that it touches, on the finest level where that is at most
/// three cells each way, so a huge backdrop costs no more than a crate. Only cells in use take
/// memory, so distance costs nothing. Empty rectangles are never entered or found.
class SpatialGrid {
public:
    explicit SpatialGrid(const Kernels& kernels);

    /// Empties the grid and makes room for about this many rectangles.
    void reset(std::size_t expected);
    void insert(std::uint32_t id, const Rect& bounds);
    /// `bounds` must be those that the id was inserted with.
    void erase(std::uint32_t id, const Rect& bounds);
    void move(std::uint32_t id, const Rect& from, const Rect& to);

    /// Replaces each id with its entry in `ids`.
    void rename(std::span<const std::uint32_t> ids);

    /// Appends the id of each rectangle that overlaps `area`, once. Coarse levels round outward,
    /// so a large rectangle that only comes close may be appended too.
    void collect(const Rect& area, IdList& found) const;
    /// Does `collect` and then `insert`, with one visit to each cell.
    void collectAndInsert(std::uint32_t id, const Rect& bounds, IdList& found);
    /// Starts to load the cells of two rectangles that a loop will reach soon and later. A cell's
    /// second
    /// chunk can be found only once its first has arrived.
    void prefetch(const Rect& soon, const Rect& later) const;
    /// Returns whether `collect` is exact, which it is while no coarse level is in use.
    bool exact() const { return levelsInUse_ <= 1; }

    /// Checks that the grid holds exactly these rectangles. The index of each is its id.
    void validate(std::span<const Rect> bounds) const;

private:
    /// A chunk holds some of the entries of one cell. The chunks of a hash bucket form a list.
    struct Chunk {
        std::uint64_t cell = 0;
        std::uint32_t next = none;
        CellBoxes boxes;
    };

    class Cover;
    static constexpr int levelCount = 12;

    static int levelOf(const Rect& bounds);
    static void write(CellBoxes& boxes, std::uint32_t slot, std::uint32_t id, CellBox box);
    std::size_t bucketOf(std::uint64_t cell) const;
    void link(std::uint32_t chunk);
    Chunk& addChunk(std::uint64_t cell);
    /// Inserts a rectangle, and calls `visit(boxes, box)` for each chunk that its cells already
    /// have.
    template <typename Visit>
    void enter(std::uint32_t id, const Rect& bounds, int level, Visit visit);
    void search(const CellBoxes& boxes, CellBox query, IdList& found) const {
        found.keep(kernels_.overlaps(boxes, query, found.room(chunkCapacity)));
    }
    /// Returns the link to the chunk that has the id, and the id's slot in that chunk.
    std::pair<std::uint32_t*, std::uint32_t> locate(std::uint64_t cell, std::uint32_t id);
    void collectLevel(const Cover& cover, IdList& found) const;

    Kernels kernels_;
    std::vector<Chunk> chunks_;
    std::vector<std::uint32_t> buckets_;
    int hashShift_ = 0;
    std::uint32_t firstFreeChunk_ = none;
    std::array<std::uint32_t, levelCount> population_{};
    std::uint32_t levelsInUse_ = 0;
};

} // namespace sortcore::detail
