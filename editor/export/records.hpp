#pragma once

#include "scene/level_scene.hpp"

#include <set>

/// These functions make the records that all export targets share.
namespace upstage {

/// Returns the name of the animation that `use` plays. It is empty for the still prop.
QString playedAnimation(const Document& document, const PropUse& use);

/// Returns the properties of the object's kind and prop, overridden by its own. More of them name
/// its group and its prefab.
Json::Members resolvedProperties(const Document& document, const Object& object);
/// Returns the level's properties, with its resolution if it states one.
Json::Members levelPropertiesOf(const LevelSettings& level);

/// The name of a property's type, and its value as text.
struct PropertyText {
    const char* type;
    QString value;
};
PropertyText propertyText(const Json& value);

/// Returns the JSON text on one line, without a line end.
QString inlineJson(const Json& value);

/// Returns the keys "min", "size" and "slices" of a part's shape, and "heights" unless it is a box.
Json::Members solidRecord(const Appearance& appearance, std::size_t part);

/// Returns the "bounds" of an alpha image, and its "runs": a value and a count for each.
Json alphaRecord(const sortcore::AlphaImage& alpha);

/// Returns the run lengths of the mask: clear, covered, clear and so on.
Json maskRuns(const sortcore::Mask& mask);

/// Returns the pins that the sorter uses.
Json::Array pinRecords(const LevelScene& scene);
/// Returns the tiles that those pins end on.
std::set<TileLocation> pinnedTiles(const LevelScene& scene);
/// Returns the edges that were dropped to break cycles.
Json::Array droppedEdgeRecords(LevelScene& scene);

} // namespace upstage
