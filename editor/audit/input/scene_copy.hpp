#pragma once

#include "scene/appearance.hpp"

#include <sortcore/scene.hpp>

/// Copies of a level's objects, which other threads can read while the level is edited.
namespace upstage::audit {

/// A copy of one object or tile.
struct ObjectCopy {
    enum class Role : std::uint8_t {
        ActorGroup, ///< The actor and everything that moves with it.
        Scenery,    ///< It stays in place and sorts with the actor group.
        Foreground, ///< Its layer is drawn over the actor's layer group.
    };

    /// The id of an object, or "layer@column,row" for a tile.
    QString name;
    QString prop;
    std::shared_ptr<const Appearance> appearance;
    Role role = Role::Scenery;
    /// In the actor group, this is relative to the unflipped actor. A held object uses only the
    /// flip, which is relative to its holder.
    Placement placement;
    /// The index of its holder, or -1.
    int holder = -1;
    std::size_t socket = 0;
    /// Whether its layer is visible and at least half opaque.
    bool shown = true;
    bool isTile = false;

    friend bool operator==(const ObjectCopy&, const ObjectCopy&) = default;
};

/// The objects that matter in one area of the level. Equal copies are drawn the same.
struct SceneCopy {
    /// The objects, in listed order.
    std::vector<ObjectCopy> objects;
    /// The pins, oldest first. Each is the index of the object behind and of the one in front.
    std::vector<std::pair<int, int>> pins;
    int actor = 0;
    sortcore::SortMode mode = sortcore::SortMode::Graph;
    bool cutting = false;

    friend bool operator==(const SceneCopy&, const SceneCopy&) = default;

    /// Returns where an object is drawn in its first frame while the actor is at `actorAt`.
    Placement placementOf(int object, const Placement& actorAt = {}) const;
    /// Returns the screen bounds of all of an object's frames. In the actor group, they are
    /// relative to the unflipped actor.
    QRect boundsOf(int object) const;
    /// Returns the object and the part whose place in the draw order this part shares.
    std::pair<int, std::size_t> leaderOf(int object, std::size_t part) const;
};

} // namespace upstage::audit
