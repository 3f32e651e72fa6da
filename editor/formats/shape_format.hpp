#pragma once

#include "formats/field.hpp"
#include "model/shape_spec.hpp"

namespace upstage {

ShapeSpec readShape(const Field& field);
/// Paths are made relative to `folder`.
Json writeShape(const ShapeSpec& shape, const QDir& folder);

} // namespace upstage
