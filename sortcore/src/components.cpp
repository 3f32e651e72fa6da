// This file implements Tarjan's algorithm for strongly connected components.
#include "components.hpp"

#include <algorithm>
#include <cassert>

namespace sortcore::detail {
namespace {

constexpr std::uint32_t unseen = none;
/// This is above every real place, so a finished vertex never lowers the low-link of another.
constexpr std::uint32_t finished = none - 1;

} // namespace

void Components::reserve(std::size_t vertices) {
    members_.starts.reserve(vertices + 1);
    members_.targets.reserve(vertices);
    componentOf_.reserve(vertices);
    placeOf_.reserve(vertices);
    const std::size_t usualDepth = std::min<std::size_t>(vertices, 1024);
    open_.reserve(usualDepth);
    path_.reserve(usualDepth);
}

void Components::find(const Digraph& graph) {
    members_.clear();
    componentOf_.resize(graph.size());
    placeOf_.clear();
    placeOf_.resize(graph.size(), unseen);
    for (std::uint32_t root = 0; root < graph.size(); ++root) {
        assert(open_.empty() && path_.empty());
        if (placeOf_[root] == unseen) {
            search(graph, root);
        }
    }
}

void Components::search(const Digraph& graph, std::uint32_t root) {
    const auto enter = [&](std::uint32_t vertex) {
        const auto place = static_cast<std::uint32_t>(open_.size());
        placeOf_[vertex] = place;
        open_.push_back(vertex);
        return Visit{vertex, graph.starts[vertex], place, place};
    };
    Visit visit = enter(root);
    while (true) {
        if (visit.nextEdge < graph.starts[visit.vertex + 1]) {
            const std::uint32_t target = graph.targets[visit.nextEdge++];
            if (placeOf_[target] == unseen) {
                path_.push_back(visit);
                visit = enter(target);
            } else {
                visit.low = std::min(visit.low, placeOf_[target]);
            }
            continue;
        }
        if (visit.low == visit.place) {
            for (; open_.size() > visit.place; open_.pop_back()) {
                placeOf_[open_.back()] = finished;
                componentOf_[open_.back()] = members_.size();
                members_.targets.push_back(open_.back());
            }
            members_.closeVertex();
        }
        if (path_.empty()) {
            return;
        }
        const std::uint32_t low = visit.low;
        visit = path_.back();
        visit.low = std::min(visit.low, low);
        path_.pop_back();
    }
}

} // namespace sortcore::detail
