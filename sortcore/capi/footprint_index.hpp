#pragma once

#include "spatial_grid.hpp"

#include <utility>

namespace sortcore::capi {

/// Finds what stands over a point of the ground. Changes wait for the next question, so a game that
/// never asks does not pay for the grid.
class Footprints {
public:
    void markChanged(std::uint32_t id) {
        if (id >= entries_.size()) {
            entries_.resize(id + 1);
        }
        if (!std::exchange(entries_[id].changed, true)) {
            changed_.push_back(id);
        }
    }

    /// The ids whose footprints may contain `point`, an x and a z. `footprintOf` gives an id's
    /// present one, which may be empty.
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
