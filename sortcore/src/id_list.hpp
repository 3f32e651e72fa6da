#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A growing list that may be written past its end. That lets a hot loop store every candidate and
/// count only those it wants, where a branch for each would be mispredicted.
class IdList {
public:
    /// Returns where the next id goes, with room for `count` ids. Call `keep` to add some of them
    /// to the list.
    std::uint32_t* room(std::size_t count) {
        if (size_ + count > ids_.size()) {
            ids_.resize(2 * (size_ + count));
        }
        return end();
    }
    void keep(std::size_t count) {
        assert(size_ + count <= ids_.size());
        size_ += count;
    }
    void clear() { size_ = 0; }

    template <typename Wanted>
    void keepOnly(std::size_t from, Wanted wanted) {
        std::uint32_t* next = begin() + from;
        for (const std::uint32_t id : std::span(next, end())) {
            *next = id;
            next += wanted(id) ? 1 : 0;
        }
        size_ = static_cast<std::size_t>(next - begin());
    }

    std::size_t size() const { return size_; }
    std::uint32_t& operator[](std::size_t index) { return ids_[index]; }
    std::uint32_t* begin() { return ids_.data(); }
    std::uint32_t* end() { return ids_.data() + size_; }

private:
    std::vector<std::uint32_t> ids_;
    std::size_t size_ = 0;
};

} // namespace sortcore::detail
