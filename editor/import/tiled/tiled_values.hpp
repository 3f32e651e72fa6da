#pragma once

#include "formats/field.hpp"

#include <QColor>

/// Values that many of Tiled's records have.
namespace upstage::tiled {

/// Empty if the key is absent.
QString textOf(Record& record, const char* key);
bool flagOf(Record& record, const char* key, bool defaultValue = false);
/// 0 for a key that is absent.
QPointF pointOf(Record& record, const char* x, const char* y);
/// "#rrggbb" or "#aarrggbb", with or without the "#".
std::optional<QColor> colourOf(Record& record, const char* key);

/// A list or, as before Tiled 1.2, an object of values beside an object of their types.
Json::Members readProperties(const Field& values, const Json* types = nullptr);
Json::Members propertiesOf(Record& record);

/// Tiled 1.9 says "class" for an object or a tile, and the versions before and after it "type".
QString classOf(Record& record);

/// Adds what Tiled keeps beside the custom properties as one of them. If the name is taken,
/// "tiled." goes before it. Empty text is left out.
void addBuiltIn(Json::Members& properties, const QString& name, const QString& text);

} // namespace upstage::tiled
