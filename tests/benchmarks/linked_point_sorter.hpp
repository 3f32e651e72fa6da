#pragma once

#include "radix_sort.hpp"

#include <list>
#include <unordered_map>

namespace bench {

/// The classic point sorter: a doubly linked list with a hash map from id to node. It has the
/// interface of sortcore::PointSorter, which it is here to be compared with.
class LinkedPointSorter {
public:
    using Id = std::uint32_t;

    void assign(std::span<const sortcore::Vec3> points);
    void insert(Id id, sortcore::Vec3 point);
    void move(Id id, sortcore::Vec3 point);
    void remove(Id id);
    bool contains(Id id) const { return nodes_.contains(id); }
    std::span<const Id> order();

private:
    struct Entry {
        sortcore::detail::Rank rank;
        Id id = 0;
    };
    using Node = std::list<Entry>::iterator;

    /// Returns the number of nodes that it passed.
    std::size_t sinkBack(Node node);
    bool insertionPass();
    void radixSort();

    std::list<Entry> list_;
    std::unordered_map<Id, Node> nodes_;
    std::uint64_t inserted_ = 0;
    /// The number of nodes that single reinsertions have passed in this frame.
    std::size_t walked_ = 0;
    bool unsorted_ = false;

    sortcore::detail::RadixSorter radix_;
    std::vector<sortcore::detail::Rank> ranks_;
    std::vector<Node> listed_;
    std::vector<Id> order_;
};

} // namespace bench
