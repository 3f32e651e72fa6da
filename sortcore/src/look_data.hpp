#pragma once

#include <sortcore/look.hpp>

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Holds the data that the copies of a Look share.
struct LookData {
    Role role = Role::Scenery;
    /// Whether any socket takes a part from another.
    bool takesParts = false;
    /// The bounds of all masks.
    Rect bounds;
    std::vector<Part> parts;
    std::vector<Socket> sockets;
    std::vector<Frame> frames;
    /// The parts that sort by their own shapes.
    std::vector<std::uint8_t> leaders;
    /// The distinct screen offsets that each socket takes during the animation.
    std::vector<std::vector<Vec2>> socketPaths;

    std::size_t leaderOf(std::size_t part) const { return parts[part].follows.value_or(part); }

    std::size_t leaderOf(StatedEntry entry) const {
        return leaderOf(entry.kind == StatedEntry::Kind::Part ? entry.index
                                                              : sockets[entry.index].part);
    }
};

} // namespace sortcore::detail
