#pragma once

#include "model/document.hpp"

/// Finds the kind of a marker or an object, and the properties that follow from it.
namespace upstage {

/// The custom property that names the kind. Tiled's classes are imported under the same name.
inline constexpr const char* kindProperty = "class";
/// The icons that a kind can have.
inline constexpr auto kindIcons =
    std::to_array({"flag", "bolt", "camera", "door", "star", "heart"});

/// Returns a spawn, a trigger, a camera stop and an exit.
std::vector<ItemKind> standardKinds();
/// Returns the kinds to choose from: the level's, then its project's. If neither has any, it
/// returns the standard ones.
std::vector<ItemKind> offeredKinds(const LevelSettings& level,
                                   const std::vector<ItemKind>& ofProject);
/// Makes the level have the offered kinds, so that its exports have their defaults.
Edits adoptKinds(const Document& document, const std::vector<ItemKind>& ofProject);

/// Returns null if the properties name none of the kinds.
const ItemKind* kindNamedBy(const Json::Members& properties, const std::vector<ItemKind>& kinds);
const ItemKind* kindOf(const Document& document, const QString& id);
/// Returns `properties`, after the defaults of the kind that they name.
Json::Members withKindDefaults(const Json::Members& properties, const std::vector<ItemKind>& kinds);
/// Returns what an object or a marker has from its kind and its prop.
Json::Members inheritedPropertiesOf(const Document& document, const QString& id);
/// Returns why these kinds cannot be stored, or nothing.
QString errorIn(const std::vector<ItemKind>& kinds);

} // namespace upstage
