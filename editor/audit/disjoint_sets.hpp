#pragma once

#include <numeric>
#include <vector>

namespace upstage::audit {

/// Union-find with path halving. The smallest member names each set.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int find(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(int first, int second) {
        const int a = find(first);
        const int b = find(second);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<int> parents_;
};

} // namespace upstage::audit
