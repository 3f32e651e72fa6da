#pragma once

#include "radix_sort.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Keeps ids in rising order of rank, in contiguous arrays that stay sorted from frame to frame.
///
/// An entry that moves a short way is reinserted at once. A new entry, or one that moves far, waits
/// in a tail that is sorted and merged when the order is read. A removal leaves a hole until then.
/// Once many entries have moved in one frame, the rest only store their ranks, and one pass of
/// insertion sort follows. If that pass finds the order scrambled, radix sort takes over.
class RankedList {
public:
    /// Counts the places by which insertion has shifted entries, and the radix sorts of the whole
    /// list.
    struct Work {
        std::uint64_t shifts = 0;
        std::uint64_t radixSorts = 0;
    };

    void clear();
    void reserve(std::size_t ids);
    /// Inserts an id, or moves it if it is present.
    void set(std::uint32_t id, Rank rank);

    void erase(std::uint32_t id);

    bool contains(std::uint32_t id) const { return id < places_.size() && places_[id] != none; }
    Rank rankOf(std::uint32_t id) const { return ranks_[places_[id]]; }
    std::size_t size() const { return ids_.size() - holes_; }

    const Work& work() const { return work_; }

    std::span<const std::uint32_t> order();

    /// Checks the table of places, the holes and the sorted part of the list.
    void validate() const;

private:
    void push(std::uint32_t id, Rank rank);
    void put(std::size_t place, std::uint32_t id, Rank rank);
    bool reinsertNearby(std::size_t place, Rank rank);
    void closeHoles();
    bool insertionPass();
    void sortAndMergeTail();

    std::vector<Rank> ranks_;
    std::vector<std::uint32_t> ids_;
    std::vector<std::uint32_t> places_;
    /// Entries from here on are the tail.
    std::size_t tailStart_ = 0;
    std::size_t holes_ = 0;
    std::size_t movesThisFrame_ = 0;
    bool unsorted_ = false;

    RadixSorter radix_;
    std::vector<Rank> tailRanks_;
    std::vector<std::uint32_t> tailIds_;
    Work work_;
};

} // namespace sortcore::detail
