#pragma once

#include "spatial_grid.hpp"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

// Finds the objects that stand over a point of the ground.
namespace sortcore::capi {

/// Returns the ground under a box, in x and z. A card stands on the strip behind it.
inline Rect footprintOf(const Box& box) {
    return {box.min.x, box.min.z, box.max.x, std::max(box.max.z, box.min.z + 1)};
}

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

    /// Returns the ids whose footprints may overlap `area`, which is in x and z. `presentOf`
    /// returns the present footprint of an id, which may be empty.
    template <typename PresentOf>
    std::span<const std::uint32_t> over(const Rect& area, PresentOf presentOf) {
        for (const std::uint32_t id : changed_) {
            const Rect footprint = presentOf(id);
            grid_.move(id, entries_[id].footprint, footprint);
            entries_[id] = {footprint, false};
        }
        changed_.clear();
        found_.clear();
        grid_.collect(area, found_);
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
