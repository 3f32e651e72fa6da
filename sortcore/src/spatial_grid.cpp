// This file implements a hierarchical hash grid.
#include "spatial_grid.hpp"

#include "checks.hpp"
#include "prefetch.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace sortcore::detail {

/// The cells of one level that a rectangle touches. A cell is 128 units across, and a unit is
/// 4^level pixels.
class SpatialGrid::Cover {
public:
    static constexpr int cellBits = 7;

    Cover(const Rect& bounds, int level)
        : level_(level), left_(unit(bounds.left)), top_(unit(bounds.top)),
          right_(unit(bounds.right - 1)), bottom_(unit(bounds.bottom - 1)) {}

    std::uint64_t cellCount() const {
        return std::uint64_t{(right_ >> cellBits) - (left_ >> cellBits) + 1} *
               ((bottom_ >> cellBits) - (top_ >> cellBits) + 1);
    }

    bool sameCells(const Cover& other) const {
        const std::uint32_t differences = (left_ ^ other.left_) | (top_ ^ other.top_) |
                                          (right_ ^ other.right_) | (bottom_ ^ other.bottom_);
        return level_ == other.level_ && differences >> cellBits == 0;
    }

    bool touches(std::uint64_t cell) const {
        const std::uint32_t x = columnOf(cell);
        const std::uint32_t y = rowOf(cell);
        return static_cast<int>(cell >> 56U) == level_ && x >= left_ >> cellBits &&
               x <= right_ >> cellBits && y >= top_ >> cellBits && y <= bottom_ >> cellBits;
    }

    /// The rectangle must touch the cell.
    CellBox boxIn(std::uint64_t cell) const {
        const std::uint32_t x = columnOf(cell) << cellBits;
        const std::uint32_t y = rowOf(cell) << cellBits;
        const auto start = [](std::uint32_t edge, std::uint32_t origin) {
            return static_cast<std::int8_t>(
                std::max<std::int64_t>(std::int64_t{edge} - origin, -1));
        };
        return {start(left_, x), start(top_, y),
                static_cast<std::int8_t>(std::min(right_ - x, 127U)),
                static_cast<std::int8_t>(std::min(bottom_ - y, 127U))};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        // This is one loop instead of two, because each mispredicted end of a loop costs time.
        const std::uint64_t firstColumn = left_ >> cellBits;
        const std::uint64_t lastColumn = right_ >> cellBits;
        std::uint64_t x = firstColumn;
        for (std::uint64_t y = top_ >> cellBits; y <= bottom_ >> cellBits;) {
            visit(static_cast<std::uint64_t>(level_) << 56U | y << 28U | x);
            const std::uint64_t rowEnds = x == lastColumn ? 1 : 0;
            y += rowEnds;
            x += 1 - rowEnds * (x + 1 - firstColumn);
        }
    }

private:
    static std::uint32_t columnOf(std::uint64_t cell) { return cell & 0xFFF'FFFFU; }
    static std::uint32_t rowOf(std::uint64_t cell) { return (cell >> 28U) & 0xFFF'FFFFU; }

    std::uint32_t unit(std::int32_t pixel) const {
        return (static_cast<std::uint32_t>(pixel) ^ 0x8000'0000U) >> (2 * level_);
    }

    int level_;
    std::uint32_t left_;
    std::uint32_t top_;
    std::uint32_t right_;
    std::uint32_t bottom_;
};

SpatialGrid::SpatialGrid(const Kernels& kernels) : kernels_(kernels) {
    reset(0);
}

void SpatialGrid::reset(std::size_t expected) {
    chunks_.clear();
    chunks_.reserve(expected / 8 + 16);
    buckets_.assign(std::max(buckets_.size(), std::bit_ceil(2 * chunks_.capacity())), none);
    hashShift_ = 64 - std::countr_zero(buckets_.size());
    firstFreeChunk_ = none;
    population_ = {};
    levelsInUse_ = 0;
}

template <typename Visit>
void SpatialGrid::enter(std::uint32_t id, const Rect& bounds, int level, Visit visit) {
    ++population_[level];
    levelsInUse_ |= 1U << level;
    const Cover cover(bounds, level);
    cover.forEachCell([&](std::uint64_t cell) {
        const CellBox box = cover.boxIn(cell);
        CellBoxes* withRoom = nullptr;
        for (std::uint32_t at = buckets_[bucketOf(cell)]; at != none; at = chunks_[at].next) {
            if (Chunk& chunk = chunks_[at]; chunk.cell == cell) {
                visit(chunk.boxes, box);
                withRoom = chunk.boxes.count < chunkCapacity ? &chunk.boxes : withRoom;
            }
        }
        CellBoxes& boxes = withRoom != nullptr ? *withRoom : addChunk(cell).boxes;
        write(boxes, boxes.count++, id, box);
    });
}

void SpatialGrid::insert(std::uint32_t id, const Rect& bounds) {
    if (!bounds.empty()) {
        enter(id, bounds, levelOf(bounds), [](const CellBoxes&, CellBox) {});
    }
}

void SpatialGrid::collectAndInsert(std::uint32_t id, const Rect& bounds, IdList& found) {
    if (bounds.empty()) {
        return;
    }
    const int level = levelOf(bounds);
    for (auto others = levelsInUse_ & ~(1U << level); others != 0; others &= others - 1) {
        collectLevel(Cover(bounds, std::countr_zero(others)), found);
    }
    enter(id, bounds, level,
          [&](const CellBoxes& boxes, CellBox box) { search(boxes, box, found); });
}

void SpatialGrid::erase(std::uint32_t id, const Rect& bounds) {
    if (bounds.empty()) {
        return;
    }
    const int level = levelOf(bounds);
    assert(population_[level] > 0);
    if (--population_[level] == 0) {
        levelsInUse_ &= ~(1U << level);
    }
    Cover(bounds, level).forEachCell([&](std::uint64_t cell) {
        const auto [link, slot] = locate(cell, id);
        const std::uint32_t index = *link;
        Chunk& chunk = chunks_[index];
        CellBoxes& boxes = chunk.boxes;
        const std::uint32_t last = --boxes.count;
        write(boxes, slot, boxes.ids[last],
              {boxes.left[last], boxes.top[last], boxes.right[last], boxes.bottom[last]});
        if (last == 0) {
            *link = chunk.next;
            chunk.next = firstFreeChunk_;
            firstFreeChunk_ = index;
        }
    });
}

void SpatialGrid::move(std::uint32_t id, const Rect& from, const Rect& to) {
    if (!from.empty() && !to.empty()) {
        const Cover cover(to, levelOf(to));
        if (cover.sameCells(Cover(from, levelOf(from)))) {
            cover.forEachCell([&](std::uint64_t cell) {
                const auto [link, slot] = locate(cell, id);
                write(chunks_[*link].boxes, slot, id, cover.boxIn(cell));
            });
            return;
        }
    }
    erase(id, from);
    insert(id, to);
}

void SpatialGrid::rename(std::span<const std::uint32_t> ids) {
    for (Chunk& chunk : chunks_) {
        for (std::uint32_t& id : std::span(chunk.boxes.ids).first(chunk.boxes.count)) {
            id = ids[id];
        }
    }
}

void SpatialGrid::collect(const Rect& area, IdList& found) const {
    if (area.empty()) {
        return;
    }
    for (std::uint32_t levels = levelsInUse_; levels != 0; levels &= levels - 1) {
        collectLevel(Cover(area, std::countr_zero(levels)), found);
    }
}

void SpatialGrid::prefetch(const Rect& soon, const Rect& later) const {
    const auto forEachFirstChunk = [&](const Rect& bounds, auto visit) {
        if (!bounds.empty()) {
            Cover(bounds, levelOf(bounds)).forEachCell([&](std::uint64_t cell) {
                if (const std::uint32_t first = buckets_[bucketOf(cell)]; first != none) {
                    visit(first);
                }
            });
        }
    };
    forEachFirstChunk(later, [&](std::uint32_t first) { prefetchAll(chunks_[first]); });
    forEachFirstChunk(soon, [&](std::uint32_t first) {
        const std::uint32_t next = chunks_[first].next;
        prefetchAll(chunks_[next != none ? next : first]);
    });
}

void SpatialGrid::collectLevel(const Cover& cover, IdList& found) const {
    if (cover.cellCount() > chunks_.size()) {
        for (const Chunk& chunk : chunks_) {
            if (cover.touches(chunk.cell)) {
                search(chunk.boxes, cover.boxIn(chunk.cell), found);
            }
        }
        return;
    }
    cover.forEachCell([&](std::uint64_t cell) {
        for (std::uint32_t at = buckets_[bucketOf(cell)]; at != none; at = chunks_[at].next) {
            if (chunks_[at].cell == cell) {
                search(chunks_[at].boxes, cover.boxIn(cell), found);
            }
        }
    });
}

int SpatialGrid::levelOf(const Rect& bounds) {
    // The highest bit of two numbers together is that of the greater.
    const auto size = static_cast<std::uint32_t>((bounds.width() - 1) | (bounds.height() - 1));
    const std::uint32_t excess = size >> (Cover::cellBits + 1);
    return excess == 0 ? 0 : static_cast<int>(std::bit_width(excess) + 1) / 2;
}

void SpatialGrid::write(CellBoxes& boxes, std::uint32_t slot, std::uint32_t id, CellBox box) {
    assert(slot < chunkCapacity);
    boxes.ids[slot] = id;
    boxes.left[slot] = box.left;
    boxes.top[slot] = box.top;
    boxes.right[slot] = box.right;
    boxes.bottom[slot] = box.bottom;
}

std::size_t SpatialGrid::bucketOf(std::uint64_t cell) const {
    // This is Fibonacci hashing.
    return static_cast<std::size_t>((cell * 0x9E37'79B9'7F4A'7C15U) >> hashShift_);
}

void SpatialGrid::link(std::uint32_t chunk) {
    std::uint32_t& head = buckets_[bucketOf(chunks_[chunk].cell)];
    chunks_[chunk].next = head;
    head = chunk;
}

SpatialGrid::Chunk& SpatialGrid::addChunk(std::uint64_t cell) {
    std::uint32_t index = firstFreeChunk_;
    if (index != none) {
        firstFreeChunk_ = chunks_[index].next;
    } else {
        index = static_cast<std::uint32_t>(chunks_.size());
        if (2 * chunks_.size() >= buckets_.size()) {
            buckets_.assign(2 * buckets_.size(), none);
            --hashShift_;
            for (std::uint32_t old = 0; old < index; ++old) {
                link(old);
            }
        }
        chunks_.emplace_back();
    }
    chunks_[index].cell = cell;
    link(index);
    return chunks_[index];
}

std::pair<std::uint32_t*, std::uint32_t> SpatialGrid::locate(std::uint64_t cell, std::uint32_t id) {
    for (std::uint32_t* link = &buckets_[bucketOf(cell)];; link = &chunks_[*link].next) {
        assert(*link != none && "the id was not entered with these bounds");
        const Chunk& chunk = chunks_[*link];
        if (chunk.cell == cell) {
            // The compiler turns this loop into a few vector instructions.
            std::int32_t slot = 0;
            for (std::int32_t i = 0; i < chunkCapacity; ++i) {
                const int matches =
                    static_cast<int>(chunk.boxes.ids[i] == id) &
                    static_cast<int>(i < static_cast<std::int32_t>(chunk.boxes.count));
                slot |= -matches & (i + 1);
            }
            if (slot != 0) {
                return {link, slot - 1};
            }
        }
    }
}

void SpatialGrid::validate(std::span<const Rect> bounds) const {
    std::size_t listed = 0;
    for (std::uint32_t at = firstFreeChunk_; at != none; at = chunks_[at].next) {
        checkInvariant(chunks_[at].boxes.count == 0 && ++listed <= chunks_.size(),
                       "the free list of the grid has only empty chunks");
    }
    std::vector<std::pair<std::uint32_t, std::uint64_t>> entries;
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        for (std::uint32_t at = buckets_[bucket]; at != none; at = chunks_[at].next) {
            const auto& [cell, next, boxes] = chunks_[at];
            checkInvariant(bucketOf(cell) == bucket && ++listed <= chunks_.size(),
                           "each chunk of the grid is in the bucket of its cell");
            for (std::uint32_t slot = 0; slot < boxes.count; ++slot) {
                const std::uint32_t id = boxes.ids[slot];
                const CellBox box{boxes.left[slot], boxes.top[slot], boxes.right[slot],
                                  boxes.bottom[slot]};
                checkInvariant(id < bounds.size() && !bounds[id].empty() &&
                                   Cover(bounds[id], levelOf(bounds[id])).boxIn(cell) == box,
                               "the grid has the current bounds of each entry");
                entries.emplace_back(id, cell);
            }
        }
    }
    checkInvariant(listed == chunks_.size(), "each chunk of the grid is in a bucket or is free");

    std::vector<std::pair<std::uint32_t, std::uint64_t>> expected;
    std::array<std::uint32_t, levelCount> population{};
    std::uint32_t levelsInUse = 0;
    for (std::uint32_t id = 0; id < bounds.size(); ++id) {
        if (!bounds[id].empty()) {
            const int level = levelOf(bounds[id]);
            ++population[level];
            levelsInUse |= 1U << level;
            Cover(bounds[id], level).forEachCell([&](std::uint64_t cell) {
                expected.emplace_back(id, cell);
            });
        }
    }
    std::ranges::sort(entries);
    checkInvariant(entries == expected, "the grid has each rectangle once in each of its cells");
    checkInvariant(population == population_ && levelsInUse == levelsInUse_,
                   "the grid knows which of its levels are in use");
}

} // namespace sortcore::detail
