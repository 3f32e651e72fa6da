#pragma once

#include "formats/field.hpp"
#include "model/prop.hpp"

/// Reads and writes NAME.props.json. docs/formats.md describes the format.
namespace upstage {

inline constexpr const char* propsFormat = "upstage-props";
inline constexpr int propsVersion = 1;

/// Returns a set without a key and a path. Throws FileError.
PropSet readPropSet(const Field& root);
/// Paths are made relative to `folder`.
Json writePropSet(const PropSet& set, const QDir& folder);

} // namespace upstage
