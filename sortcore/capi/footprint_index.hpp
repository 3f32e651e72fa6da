#pragma once

#include "spatial_grid.hpp"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

// Finds the objects that stand over a point of the ground.
namespace sortcore::capi {

/// A grid of footprints. It applies changes at the next query, so a game that never asks does not
/// pay for it.
class FootprintIndex {
public:
    void markChanged(std::uint32_t id) {
        if (id >= entries_.size()) {
            entries_.resize(id + 1);
        }
        if (!std::exchange(entries_[id].changed, true)) {
            changed_.push_back(id);
        }
    }

    /// Returns the ids whose footprints may contain `point`, which is an x and a z. `footprintOf`
    /// returns the present footprint of an id, which may be empty.
    template <typename FootprintOf>
    std::span<const std::uint32_t> over(Vec2 point, FootprintOf footprintOf) {
        for (const std::uint32_t id : changed_) {
            const Rect footprint = footprintOf(id);
            grid_.move(id, entries_[id].footprint, footprint);
            entries_[id] = {footprint, false};
        }
        changed_.clear();
        found_.clear();
        grid_.collect({point.x, point.y, point.x + 1, point.y + 1}, found_);
        return {found_.begin(), found_.size()};
    }

private:
    struct Entry {
        Rect footprint;
        bool changed = false;
    };

    detail::SpatialGrid grid_{detail::Kernels::choose(true)};
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> changed_;
    detail::IdList found_;
};

} // namespace sortcore::capi
