#pragma once

#include "formats/field.hpp"
#include "model/prop.hpp"

/// NAME.props.json. docs/formats.md describes it.
namespace upstage {

inline constexpr const char* propsFormat = "upstage-props";
inline constexpr int propsVersion = 1;

/// Gives a set without key and path. Throws FileError.
PropSet readPropSet(const Field& root);
/// Paths are made relative to `folder`.
Json writePropSet(const PropSet& set, const QDir& folder);

} // namespace upstage
