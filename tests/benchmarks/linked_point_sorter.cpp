#include "benchmarks/linked_point_sorter.hpp"

namespace bench {

using sortcore::detail::pointKey;

void LinkedPointSorter::assign(std::span<const sortcore::Vec3> points) {
    list_.clear();
    nodes_.clear();
    inserted_ = 0;
    for (Id id = 0; id < points.size(); ++id) {
        nodes_[id] = list_.insert(list_.end(), {{pointKey(points[id]), inserted_++}, id});
    }
    radixSort();
}

void LinkedPointSorter::insert(Id id, sortcore::Vec3 point) {
    nodes_[id] = list_.insert(list_.end(), {{0, inserted_++}, id});
    move(id, point);
}

void LinkedPointSorter::move(Id id, sortcore::Vec3 point) {
    const Node node = nodes_.at(id);
    node->rank.key = pointKey(point);
    unsorted_ |= walked_ > list_.size();
    if (!unsorted_) {
        walked_ += sinkBack(node);
        auto next = std::next(node);
        for (; next != list_.end() && next->rank < node->rank; ++next) {
            ++walked_;
        }
        list_.splice(next, list_, node);
    }
}

void LinkedPointSorter::remove(Id id) {
    list_.erase(nodes_.at(id));
    nodes_.erase(id);
}

std::span<const LinkedPointSorter::Id> LinkedPointSorter::order() {
    if (unsorted_ && !insertionPass()) {
        radixSort();
    }
    unsorted_ = false;
    walked_ = 0;
    order_.clear();
    for (const Entry& entry : list_) {
        order_.push_back(entry.id);
    }
    return order_;
}

std::size_t LinkedPointSorter::sinkBack(Node node) {
    std::size_t passed = 0;
    auto before = node;
    for (; before != list_.begin() && node->rank < std::prev(before)->rank; --before) {
        ++passed;
    }
    list_.splice(before, list_, node);
    return passed;
}

bool LinkedPointSorter::insertionPass() {
    std::size_t passed = 0;
    std::size_t allowed = 1024;
    auto next = list_.begin();
    for (; next != list_.end() && passed <= allowed; allowed += 8) {
        passed += sinkBack(next++);
    }
    return next == list_.end();
}

void LinkedPointSorter::radixSort() {
    ranks_.clear();
    listed_.clear();
    for (auto node = list_.begin(); node != list_.end(); ++node) {
        ranks_.push_back(node->rank);
        listed_.push_back(node);
    }
    for (const auto record : radix_.sort(ranks_)) {
        list_.splice(list_.end(), list_, listed_[record.index]);
    }
}

} // namespace bench
