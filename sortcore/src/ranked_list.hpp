#pragma once

#include "prefetch.hpp"
#include "radix_sort.hpp"

namespace sortcore::detail {

/// Ids in rising order of rank, in contiguous arrays that stay sorted from frame to frame.
///
/// A short move is reinserted at once. A long move or an insertion waits in a tail that is sorted
/// and merged when the order is read, and a removal leaves a hole until then. Once many have moved
/// in one frame, the rest only note their ranks, and one insertion-sort pass follows; if that pass
/// finds the order scrambled, radix sort takes over.
class RankedList {
public:
    /// How many places entries have been shifted by insertion so far, and how often all of them
    /// were radix sorted.
    struct Work {
        std::uint64_t shifts = 0;
        std::uint64_t radixSorts = 0;
    };

    void clear();
    void reserve(std::size_t ids);
    /// Inserts or moves.
    void set(std::uint32_t id, Rank rank);
    /// Inserts an id that ranks after all others.
    void append(std::uint32_t id, Rank rank);
    void erase(std::uint32_t id);

    bool contains(std::uint32_t id) const { return id < places_.size() && places_[id] != none; }
    Rank rankOf(std::uint32_t id) const { return ranks_[places_[id]]; }
    std::size_t size() const { return ids_.size() - holes_; }
    void prefetch(std::uint32_t id) const { detail::prefetch(&places_[id]); }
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
