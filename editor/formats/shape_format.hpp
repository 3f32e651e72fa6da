#pragma once

#include "formats/field.hpp"
#include "model/shape_spec.hpp"

/// Reads and writes the "shape" key of a part.
namespace upstage {

ShapeSpec readShape(const Field& field);
/// Paths are made relative to `folder`.
Json writeShape(const ShapeSpec& shape, const QDir& folder);

} // namespace upstage
