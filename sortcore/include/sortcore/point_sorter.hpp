#pragma once

#include <sortcore/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace sortcore {

namespace detail {
class RankedList;
}

/// Keeps points in point order from frame to frame: larger z first, then smaller y, then the order
/// of insertion. It is for particles and crowds, which need no shapes.
///
/// Ids index a table, so keep them small and dense, like the slots of a pool. Using an id that is
/// absent, or inserting one that is present, throws std::invalid_argument.
class PointSorter {
public:
    using Id = std::uint32_t;

    /// The part of a position that decides point order.
    struct Depth {
        std::int32_t y = 0;
        std::int32_t z = 0;

        friend bool operator==(Depth, Depth) = default;
    };

    PointSorter();
    PointSorter(PointSorter&& other) noexcept;
    PointSorter& operator=(PointSorter&& other) noexcept;
    ~PointSorter();

    /// Replaces the contents with `points`, whose ids are their indices.
    void assign(std::span<const Vec3> points);
    void insert(Id id, Vec3 point);
    void move(Id id, Vec3 point);
    /// Inserts or moves an id. `tie` takes the place of the order of insertion.
    void set(Id id, Vec3 point, std::uint64_t tie);
    /// Takes constant time, as does `find`.
    void remove(Id id);
    std::optional<Depth> find(Id id) const;
    std::size_t size() const;

    /// Returns the ids from back to front. The result is valid until the next change.
    std::span<const Id> order();

private:
    void requirePresent(Id id) const;

    std::unique_ptr<detail::RankedList> list_;
    std::uint64_t inserted_ = 0;
};

} // namespace sortcore
