// This file implements sifting, a local search for linear orders.
#include "feedback/sifting.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>
#include <utility>

namespace sortcore::detail {

void Sifting::start(const WeightedGraph& graph, Ordering& ordering) {
    const std::uint32_t size = graph.size();
    entries_.resize(size);
    for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
        entries_[vertex] = {vertex, 0};
    }
    // This is Kahn's topological sort of the fixed arcs. It is hand-written because it runs in a
    // game's frame, which must not allocate, and a test checks it against Boost.Graph. A vertex
    // waits for its own turn, and for the start of each fixed arc that enters it.
    waitingFor_.assign(size, 1);
    for (const Arc& arc : graph.arcs) {
        if (arc.fixed()) {
            ++waitingFor_[arc.to];
        } else {
            entries_[arc.from].value -= arc.weight;
            entries_[arc.to].value += arc.weight;
        }
    }
    std::ranges::sort(entries_, {},
                      [](Entry entry) { return std::pair(entry.value, entry.index); });

    ordering.vertices.resize(size);
    ordering.placeOf.resize(size);
    std::uint32_t placed = 0;
    const auto release = [&](std::uint32_t vertex) {
        if (--waitingFor_[vertex] == 0) {
            ordering.put(placed++, vertex);
        }
    };
    std::uint32_t followed = 0;
    for (const Entry entry : entries_) {
        for (release(entry.index); followed < placed; ++followed) {
            for (const std::uint32_t index : graph.leaving.targetsOf(ordering.vertices[followed])) {
                if (graph.arcs[index].fixed()) {
                    release(graph.arcs[index].to);
                }
            }
        }
    }
    assert(placed == size && "the fixed arcs form a cycle");
}

void Sifting::improve(const WeightedGraph& graph, Ordering& ordering, Budget& budget) {
    std::uint32_t settled = 0;
    for (std::uint32_t vertex = 0; settled < graph.size() && !budget.spent();
         vertex = (vertex + 1) % graph.size()) {
        settled = sift(graph, ordering, vertex, budget) ? 1 : settled + 1;
    }
}

bool Sifting::sift(const WeightedGraph& graph, Ordering& ordering, std::uint32_t vertex,
                   Budget& budget) {
    // Each entry has a neighbour's place, and the extra cost of coming after that neighbour.
    entries_.clear();
    std::uint32_t lowest = 0;
    std::uint32_t highest = graph.size() - 1;
    bool broken = false;
    for (const std::uint32_t index : graph.leaving.targetsOf(vertex)) {
        const Arc& arc = graph.arcs[index];
        broken |= !ordering.keeps(arc);
        if (arc.fixed()) {
            highest = std::min(highest, ordering.placeOf[arc.to] - 1);
        } else {
            entries_.push_back({ordering.placeOf[arc.to], arc.weight});
        }
    }
    for (const std::uint32_t index : graph.entering.targetsOf(vertex)) {
        const Arc& arc = graph.arcs[index];
        broken |= !ordering.keeps(arc);
        if (arc.fixed()) {
            lowest = std::max(lowest, ordering.placeOf[arc.from] + 1);
        } else {
            entries_.push_back({ordering.placeOf[arc.from], -arc.weight});
        }
    }
    budget.spend(entries_.size() + 1);
    if (!broken) {
        return false;
    }
    sortEntries(graph.size());
    budget.spend(entries_.size() * std::bit_width(entries_.size()) / 2);

    std::uint32_t place = ordering.placeOf[vertex];
    Entry best{place, 0};
    const auto scan = [&](auto next, auto end, std::int64_t sign) {
        std::int64_t change = 0;
        while (next != end && next->index >= lowest && next->index <= highest) {
            const std::uint32_t passed = next->index;
            for (; next != end && next->index == passed; ++next) {
                change += sign * next->value;
            }
            if (change < best.value) {
                best = {passed, change};
            }
        }
    };
    const auto split = std::ranges::lower_bound(entries_, place, {}, &Entry::index);
    scan(split, entries_.end(), 1);
    scan(std::make_reverse_iterator(split), entries_.rend(), -1);

    budget.spend((std::max(place, best.index) - std::min(place, best.index)) /
                 Budget::shiftsPerStep);
    while (place != best.index) {
        const std::uint32_t next = place < best.index ? place + 1 : place - 1;
        ordering.put(place, ordering.vertices[next]);
        place = next;
    }
    ordering.put(place, vertex);
    return best.value < 0;
}

/// Sorts the entries by place. If most places have one, adding them up by place is quicker.
void Sifting::sortEntries(std::uint32_t places) {
    if (entries_.size() < places / 4 + 32) {
        std::ranges::sort(entries_, {}, &Entry::index);
        return;
    }
    sums_.assign(places, 0);
    for (const Entry entry : entries_) {
        sums_[entry.index] += entry.value;
    }
    entries_.clear();
    for (std::uint32_t place = 0; place < places; ++place) {
        if (sums_[place] != 0) {
            entries_.push_back({place, sums_[place]});
        }
    }
}

} // namespace sortcore::detail
