#pragma once

#include "model/json.hpp"

#include <QVariant>

#include <functional>

/// Reads and changes custom properties. They are kept as JSON, so a value of an unknown type
/// survives unchanged.
namespace upstage {

enum class PropertyType : std::uint8_t { Bool, Int, Float, String, Color, Object, Other };

PropertyType typeOf(const Json& value);
/// Returns a bool, a qint64, a double or a QString. For any other type the result is invalid.
QVariant plainValue(const Json& value);
Json typedValue(PropertyType type, const QVariant& value);
/// Reads what a designer has typed. Returns nothing if that is not valid for the type.
std::optional<Json> parsedValue(PropertyType type, const QString& text);

/// Calls `visit` with each id that the value refers to, also inside its lists and records. `visit`
/// may change the id.
void forEachObjectId(Json& value, const std::function<void(QString&)>& visit);

/// Sets the property, or removes it if `value` is empty.
void setProperty(Json::Members& properties, const QString& name, const std::optional<Json>& value);
Json::Members withDefaults(Json::Members defaults, const Json::Members& own);

} // namespace upstage
