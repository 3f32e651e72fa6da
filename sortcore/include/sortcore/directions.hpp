#pragma once

#include <sortcore/geometry.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

/// This file chooses among the animations that show one action in several directions. Their names
/// are the action and a word for the direction, such as "walk-left", "Walk_NE" or "walk down".
namespace sortcore {

struct DirectedName {
    std::string_view action;
    /// The step over the ground that it faces. x and z are -1, 0 or 1.
    Vec3 direction;
};

/// Returns nothing if the name does not end in a direction.
std::optional<DirectedName> splitDirection(std::string_view name);

/// Says how well an animation shows an action in a direction.
struct DirectionMatch {
    /// A greater score is better.
    std::int64_t score = 0;
    /// Whether the object must be flipped. It is empty if the object can stay as it is.
    std::optional<bool> flipX;
};

/// Returns nothing if `name` is not of that action. Upper and lower case count as the same. Art is
/// mirrored only where none is drawn for the direction. A name without a direction faces right,
/// and is used only if the action has no directions.
std::optional<DirectionMatch> matchDirection(std::string_view name, std::string_view action,
                                             Vec3 direction);

/// Returns the item whose name matches best, and its match. In a tie the earlier item wins.
template <typename Items, typename NameOf>
auto chooseDirection(const Items& items, NameOf nameOf, std::string_view action, Vec3 direction) {
    std::optional<std::pair<decltype(items.begin()), DirectionMatch>> best;
    for (auto item = items.begin(); item != items.end(); ++item) {
        const auto match = matchDirection(nameOf(*item), action, direction);
        if (match && (!best || match->score > best->second.score)) {
            best = {item, *match};
        }
    }
    return best;
}

} // namespace sortcore
