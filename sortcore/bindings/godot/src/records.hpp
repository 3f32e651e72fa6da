#pragma once

#include "values.hpp"

#include <sortcore.h>

#include <deque>

// Turns the structs of the C API into dictionaries, and back.
namespace upstage::godot {

Dictionary recordOf(const sortcore_level& level);
Dictionary recordOf(const sortcore_state& state, const sortcore_traits& traits);
Dictionary recordOf(const sortcore_motion& motion);

/// Owns all that a sortcore_definition points to.
class Definition {
public:
    /// The record has `parts`, `sockets`, `role` and `solid`. Throws if its sizes do not agree.
    explicit Definition(const Variant& record);

    sortcore_definition forSorter() const {
        return {parts_.data(), parts_.size(), sockets_.data(), sockets_.size(), role_, !isSolid_};
    }

private:
    void addPart(const Variant& record);

    std::vector<sortcore_part> parts_;
    std::vector<sortcore_socket> sockets_;
    std::deque<std::vector<std::uint16_t>> heights_;
    std::deque<std::vector<std::uint8_t>> alphas_;
    std::deque<std::string> names_;
    std::int32_t role_;
    bool isSolid_;
};

} // namespace upstage::godot
