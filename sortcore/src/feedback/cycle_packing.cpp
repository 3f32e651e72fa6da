// This file implements the local-ratio method of Demetrescu and Finocchi.
#include "feedback/cycle_packing.hpp"

#include <algorithm>
#include <utility>

namespace sortcore::detail {

void CyclePacking::start() {
    remaining_.resize(graph_.arcs.size());
    kept_.resize(graph_.arcs.size());
    dropped_.clear();
    for (std::uint32_t index = 0; index < graph_.arcs.size(); ++index) {
        remaining_[index] = graph_.arcs[index].weight;
        kept_[index] = ordering_.keeps(graph_.arcs[index]);
        if (kept_[index] == 0) {
            dropped_.push_back(index);
        }
    }
    reached_.clear();
    cameBy_.assign(graph_.size(), none);
    budget_.spend(graph_.arcs.size() / 2);
}

std::int64_t CyclePacking::contest(std::uint32_t arc) {
    const auto aroundCycle = [&](auto visit) {
        std::uint32_t index = arc;
        do {
            visit(index);
            index = cameBy_[graph_.arcs[index].from];
        } while (index != arc);
    };
    std::int64_t bound = 0;
    while (remaining_[arc] > 0 && !budget_.spent() && !tryToKeep(arc)) {
        std::int64_t lightest = remaining_[arc];
        aroundCycle([&](std::uint32_t index) { lightest = std::min(lightest, remaining_[index]); });
        aroundCycle([&](std::uint32_t index) {
            remaining_[index] -= graph_.arcs[index].fixed() ? 0 : lightest;
            if (remaining_[index] == 0 && index != arc) {
                kept_[index] = 0;
                dropped_.push_back(index);
            }
        });
        bound += lightest;
    }
    return bound;
}

void CyclePacking::force(std::uint32_t arc) {
    remaining_[arc] = Arc::fixedWeight / 2;
    contest(arc);
}

void CyclePacking::restoreArcs() {
    std::ranges::sort(dropped_, {}, [&](std::uint32_t index) {
        return std::pair(-graph_.arcs[index].weight, index);
    });
    for (const std::uint32_t index : dropped_) {
        if (kept_[index] == 0 && !budget_.spent()) {
            tryToKeep(index);
        }
    }
}

/// Keeps the arc and repairs the ordering. If the arc closes a cycle, it returns false and leaves a
/// shortest such cycle in `cameBy_`.
///
/// The breadth-first search is hand-written. It runs in a game's frame, which must not allocate,
/// and it counts its steps against the budget. A test checks it against Boost.Graph.
bool CyclePacking::tryToKeep(std::uint32_t arc) {
    const std::uint32_t from = graph_.arcs[arc].from;
    const std::uint32_t to = graph_.arcs[arc].to;
    const std::uint32_t first = ordering_.placeOf[to];
    const std::uint32_t last = ordering_.placeOf[from];
    if (last < first) {
        kept_[arc] = 1;
        return true;
    }
    for (const std::uint32_t vertex : reached_) {
        cameBy_[vertex] = none;
    }
    reached_.assign(1, to);
    cameBy_[to] = arc;
    for (std::size_t next = 0; next < reached_.size(); ++next) {
        const auto leaving = graph_.leaving.targetsOf(reached_[next]);
        budget_.spend(leaving.size() + 1);
        for (const std::uint32_t index : leaving) {
            const std::uint32_t target = graph_.arcs[index].to;
            if (kept_[index] != 0 && cameBy_[target] == none && ordering_.placeOf[target] <= last) {
                cameBy_[target] = index;
                reached_.push_back(target);
                if (target == from) {
                    return false;
                }
            }
        }
    }

    // The vertices that the arc's end leads to move after the arc's start, and keep their order.
    reached_.clear();
    std::uint32_t place = first;
    for (std::uint32_t old = first; old <= last; ++old) {
        if (const std::uint32_t vertex = ordering_.vertices[old]; cameBy_[vertex] == none) {
            ordering_.put(place++, vertex);
        } else {
            reached_.push_back(vertex);
        }
    }
    for (const std::uint32_t vertex : reached_) {
        ordering_.put(place++, vertex);
    }
    budget_.spend((last - first) / Budget::shiftsPerStep);
    kept_[arc] = 1;
    return true;
}

} // namespace sortcore::detail
