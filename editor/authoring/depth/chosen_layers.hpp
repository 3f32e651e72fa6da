#pragma once

#include "authoring/depth/auto_depth.hpp"

/// Depth for a map whose graph layers the designer has chosen. Its tiles stay tiles.
namespace upstage {

/// `level` has its prop sets. Each prop in `references` that has no shape gets one. A tile that is
/// a piece of a tree gets the shape of the whole tree, so that all pieces sort alike.
void shapeGraphLayers(Level& level, const QSet<QString>& references, const ImageCache& images,
                      const DepthProgress& progress = {});

/// Makes storeys, raises objects and adds pins, so that the graph layers draw what the map does.
/// What `before` had in its graph layers is the designer's by now, and so is every object that is
/// not in `mapIds`. Their order among themselves is left alone. Returns the number of characters
/// that stand behind a tile that the map drew them over, which is the one change to the picture.
int keepPictureOfGraphLayers(Level& level, const Level& before, const QSet<QString>& mapIds,
                             const ImageCache& images);

} // namespace upstage
