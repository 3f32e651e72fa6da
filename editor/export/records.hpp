#pragma once

#include "scene/level_scene.hpp"

/// What both targets say alike about a level.
namespace upstage {

/// The name of the animation that `use` plays; empty for the still prop.
QString playedAnimation(const Document& document, const PropUse& use);

/// Its prop's, overridden by its own.
Json::Members resolvedProperties(const Document& document, const Object& object);

/// The name of a property's type, and its value as text.
struct PropertyText {
    const char* type;
    QString value;
};
PropertyText propertyText(const Json& value);

/// On one line, without a line end.
QString inlineJson(const Json& value);

/// `min`, `size`, `heights` unless it is a box, and `slices`.
Json::Members solidRecord(const Document& document, const QString& prop,
                          const Appearance& appearance, std::size_t part);

/// The lengths of its runs: clear, covered, clear and so on.
Json maskRuns(const sortcore::Mask& mask);

/// The pins that the sorter is given, and the orders that gave way.
Json::Array pinRecords(const LevelScene& scene);
Json::Array droppedEdgeRecords(LevelScene& scene);

} // namespace upstage
