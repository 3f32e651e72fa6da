#include "ranked_list.hpp"

#include "checks.hpp"

#include <algorithm>
#include <cassert>

namespace sortcore::detail {
namespace {

/// An entry that moves more places than this goes to the tail.
constexpr std::size_t nearbyPlaces = 64;
/// One pass over the list is faster than single reinsertions once one entry in this many has moved.
constexpr std::size_t manyMovesDivisor = 16;
/// Radix sort costs about as much as shifting every entry this many places.
constexpr std::size_t shiftsPerEntry = 8;
/// The number of shifts that a pass may make in addition to that average.
constexpr std::size_t extraShifts = 1024;

} // namespace

void RankedList::clear() {
    ranks_.clear();
    ids_.clear();
    std::ranges::fill(places_, none);
    tailStart_ = holes_ = movesThisFrame_ = 0;
    unsorted_ = false;
}

void RankedList::reserve(std::size_t ids) {
    // The room for a tail keeps a steady frame from allocating.
    const std::size_t entries = ids + ids / manyMovesDivisor + nearbyPlaces;
    ranks_.reserve(entries);
    ids_.reserve(entries);
    places_.resize(std::max(places_.size(), ids), none);
}

void RankedList::set(std::uint32_t id, Rank rank) {
    if (!contains(id)) {
        push(id, rank);
        return;
    }
    const std::size_t place = places_[id];
    if (ranks_[place] == rank) {
        return;
    }
    if (place >= tailStart_) {
        ranks_[place] = rank;
    } else if (++movesThisFrame_ > tailStart_ / manyMovesDivisor + nearbyPlaces) {
        ranks_[place] = rank;
        unsorted_ = true;
    } else if (!reinsertNearby(place, rank)) {
        erase(id);
        push(id, rank);
    }
}

void RankedList::erase(std::uint32_t id) {
    assert(contains(id));
    const std::size_t place = places_[id];
    if (place >= tailStart_) {
        put(place, ids_.back(), ranks_.back());
        ids_.pop_back();
        ranks_.pop_back();
    } else {
        ids_[place] = none; // The rank stays, so the list stays sorted.
        ++holes_;
    }
    places_[id] = none;
}

std::span<const std::uint32_t> RankedList::order() {
    closeHoles();
    if (unsorted_ && !insertionPass()) {
        tailStart_ = 0;
    }
    sortAndMergeTail();
    movesThisFrame_ = 0;
    unsorted_ = false;
    return ids_;
}

void RankedList::push(std::uint32_t id, Rank rank) {
    assert(id != none && !contains(id));
    if (id >= places_.size()) {
        places_.resize(std::size_t{id} + 1, none);
    }
    places_[id] = static_cast<std::uint32_t>(ids_.size());
    ids_.push_back(id);
    ranks_.push_back(rank);
}

void RankedList::put(std::size_t place, std::uint32_t id, Rank rank) {
    ids_[place] = id;
    ranks_[place] = rank;
    if (id != none) {
        places_[id] = static_cast<std::uint32_t>(place);
    }
}

bool RankedList::reinsertNearby(std::size_t place, Rank rank) {
    const std::uint32_t id = ids_[place];
    const std::size_t start = place;
    if (rank < ranks_[place]) {
        if (place > nearbyPlaces && rank < ranks_[place - nearbyPlaces]) {
            return false;
        }
        for (; place > 0 && rank < ranks_[place - 1]; --place) {
            put(place, ids_[place - 1], ranks_[place - 1]);
        }
    } else {
        if (place + nearbyPlaces < tailStart_ && ranks_[place + nearbyPlaces] < rank) {
            return false;
        }
        for (; place + 1 < tailStart_ && ranks_[place + 1] < rank; ++place) {
            put(place, ids_[place + 1], ranks_[place + 1]);
        }
    }
    put(place, id, rank);
    work_.shifts += std::max(start, place) - std::min(start, place);
    return true;
}

void RankedList::closeHoles() {
    if (holes_ == 0) {
        return;
    }
    auto kept = static_cast<std::size_t>(std::ranges::find(ids_, none) - ids_.begin());
    for (std::size_t place = kept; place < ids_.size(); ++place) {
        if (ids_[place] != none) {
            put(kept++, ids_[place], ranks_[place]);
        }
    }
    ids_.resize(kept);
    ranks_.resize(kept);
    tailStart_ -= holes_;
    holes_ = 0;
}

/// Runs insertion sort. Returns false as soon as radix sort looks cheaper, and loses no entry.
bool RankedList::insertionPass() {
    std::size_t shifts = 0;
    std::size_t next = 1;
    for (; next < tailStart_ && shifts <= next * shiftsPerEntry + extraShifts; ++next) {
        const Rank rank = ranks_[next];
        if (rank < ranks_[next - 1]) {
            const std::uint32_t id = ids_[next];
            std::size_t place = next;
            for (; place > 0 && rank < ranks_[place - 1]; --place) {
                put(place, ids_[place - 1], ranks_[place - 1]);
            }
            put(place, id, rank);
            shifts += next - place;
        }
    }
    work_.shifts += shifts;
    return next >= tailStart_;
}

void RankedList::sortAndMergeTail() {
    if (tailStart_ == ids_.size()) {
        return;
    }
    work_.radixSorts += tailStart_ == 0;
    const auto start = static_cast<std::ptrdiff_t>(tailStart_);
    tailRanks_.assign(ranks_.begin() + start, ranks_.end());
    tailIds_.assign(ids_.begin() + start, ids_.end());
    const auto sorted = radix_.sort(tailRanks_);

    // Merge from the back, so that no entry is overwritten before it has moved.
    std::size_t body = tailStart_;
    for (std::size_t waiting = sorted.size(); waiting > 0; --waiting) {
        const std::uint32_t index = sorted[waiting - 1].index;
        for (; body > 0 && tailRanks_[index] < ranks_[body - 1]; --body) {
            put(body + waiting - 1, ids_[body - 1], ranks_[body - 1]);
        }
        put(body + waiting - 1, tailIds_[index], tailRanks_[index]);
    }
    tailStart_ = ids_.size();
}

void RankedList::validate() const {
    checkInvariant(std::ranges::count(ids_, none) == static_cast<std::ptrdiff_t>(holes_),
                   "the ranked list counts its holes");
    std::size_t present = 0;
    for (std::uint32_t id = 0; id < places_.size(); ++id) {
        if (contains(id)) {
            checkInvariant(places_[id] < ids_.size() && ids_[places_[id]] == id,
                           "the ranked list knows the place of each id");
            ++present;
        }
    }
    checkInvariant(present == size(), "the ranked list has each id once");
    const std::span body = std::span(ranks_).first(tailStart_);
    checkInvariant(unsorted_ || std::is_sorted(body.begin(), body.end()),
                   "the ranked list is sorted up to its tail");
}

} // namespace sortcore::detail
