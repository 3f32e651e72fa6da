#pragma once

#include "model/level.hpp"

#include <QHash>

namespace upstage {

/// Finds the collision shapes that an import has kept for the tiles of a level.
class TileCollision {
public:
    explicit TileCollision(const Level& level);

    /// Returns the shapes relative to the prop's origin. A collage has those of its pieces.
    std::vector<Marker> shapesOf(const Prop& prop) const;

private:
    /// The props that have collision shapes, by their image and region.
    QMultiHash<std::pair<QString, QRect>, const Prop*> tiles_;
};

} // namespace upstage
