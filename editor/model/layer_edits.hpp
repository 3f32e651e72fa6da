#pragma once

#include "model/document.hpp"

#include <functional>

namespace upstage {

/// Gives the layer a name that no other has.
Edits addLayer(const Document& document, int index, Layer layer);
/// With the pins of its objects. What they hold in other layers is let go.
Edits removeLayer(const Document& document, int index);
Edits moveLayer(const Document& document, int from, int to);
Edits changeLayer(const Document& document, int index,
                  const std::function<void(LayerSettings&)>& change);

/// A locked, fixed layer under all others that shows one prop, flat on the ground.
Edits addBackdrop(const Document& document, const QString& image, QSize size);

} // namespace upstage
