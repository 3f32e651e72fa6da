#pragma once

#include "model/json.hpp"

#include <QVariant>

/// Custom properties. They are kept as JSON, so that a value of no known type survives as it is.
namespace upstage {

enum class PropertyType : std::uint8_t { Bool, Int, Float, String, Color, Object, Other };

PropertyType typeOf(const Json& value);
/// A bool, a qint64, a double or a QString; nothing for a value of another type.
QVariant plainValue(const Json& value);
Json typedValue(PropertyType type, const QVariant& value);

/// Nothing removes the property.
void setProperty(Json::Members& properties, const QString& name, const std::optional<Json>& value);
Json::Members withDefaults(Json::Members defaults, const Json::Members& own);

} // namespace upstage
