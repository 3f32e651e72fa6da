#pragma once

#include "scene/appearance.hpp"

#include <sortcore/scene.hpp>

namespace upstage::audit {

/// An object or a tile, copied out of the level so that other threads can read it.
struct ObjectCopy {
    enum class Role : std::uint8_t {
        ActorGroup, ///< The actor, and what goes along with it.
        Scenery,    ///< Stays where it is, and sorts with the troupe.
        Foreground, ///< In a layer that is drawn over theirs.
    };

    /// An id, or "layer@column,row".
    QString name;
    QString prop;
    std::shared_ptr<const Appearance> appearance;
    Role role = Role::Scenery;
    /// In the troupe, relative to the unflipped actor. If it is held, only the flip counts, and
    /// that relative to its holder.
    Placement placement;
    int holder = -1;
    std::size_t socket = 0;
    /// Whether its layer is visible and at least half opaque.
    bool shown = true;

    friend bool operator==(const ObjectCopy&, const ObjectCopy&) = default;
};

/// The things that play a part in one place. Equal casts give equal pictures.
struct SceneCopy {
    /// In listed order.
    std::vector<ObjectCopy> objects;
    /// Behind and front, in the order in which they were made.
    std::vector<std::pair<int, int>> pins;
    int actor = 0;
    sortcore::SortMode mode = sortcore::SortMode::Graph;

    friend bool operator==(const SceneCopy&, const SceneCopy&) = default;

    /// Where a thing is drawn in its first frame while the actor is at `actorAt`.
    Placement placementOf(int object, const Placement& actorAt = {}) const;
    /// Round all of a thing's frames; in the troupe, relative to the unflipped actor.
    QRect boundsOf(int object) const;
    /// The thing and the part whose place in the draw order this part shares.
    std::pair<int, std::size_t> leaderOf(int object, std::size_t part) const;
};

} // namespace upstage::audit
