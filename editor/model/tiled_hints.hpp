#pragma once

#include "model/json.hpp"

/// A hint is a custom property that holds what only Tiled knows about an item. The import writes
/// hints, and the Tiled export restores the item from them. They are inherited, copied and merged
/// like all properties, but neither the inspector nor a game sees them.
namespace upstage::hints {

/// Followed by a property's name, these give its type, and the folder that its paths start from.
/// That folder is absolute in memory, and relative in a file.
inline constexpr QLatin1String typeOf("tiled:type:");
inline constexpr QLatin1String folderOf("tiled:folder:");
/// A tile's collision shapes, as markers. Their points count from the top left of its art.
inline constexpr QLatin1String collision("tiled:collision");
/// The names of the groups around a layer, outermost first.
inline constexpr QLatin1String groups("tiled:groups");
/// These say that a marker is hidden, is a capsule, or is text with these attributes.
inline constexpr QLatin1String hidden("tiled:hidden");
inline constexpr QLatin1String capsule("tiled:capsule");
inline constexpr QLatin1String text("tiled:text");

inline Json::Members removedFrom(Json::Members properties) {
    std::erase_if(properties,
                  [](const Json::Member& one) { return one.key.startsWith(u"tiled:"); });
    return properties;
}

} // namespace upstage::hints
