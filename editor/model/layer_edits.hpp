#pragma once

#include "model/document.hpp"

#include <functional>

/// The edits that add, remove, move and change layers. Pins stay on their tiles.
namespace upstage {

/// Adds the layer under a name that no other layer has.
Edits addLayer(const Document& document, int index, Layer layer);
/// Removes the layer and the pins of its objects and tiles. What they hold in other layers is
/// released.
Edits removeLayer(const Document& document, int index);
Edits moveLayer(const Document& document, int from, int to);
/// Puts the layers in this order, bottom first. `change` gets each with the index that it has now.
Edits rearrangeLayers(const Document& document, std::vector<int> order,
                      const std::function<void(int, LayerSettings&)>& change);
Edits changeLayer(const Document& document, int index,
                  const std::function<void(LayerSettings&)>& change);

/// Counts the backdrops at the bottom of the level.
int backdropCount(const Document& document);
/// Adds a locked, fixed layer above those, and under all others. It shows one prop, flat on the
/// ground.
Edits addBackdrop(const Document& document, const QString& image, QSize size);

} // namespace upstage
