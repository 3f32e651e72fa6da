#pragma once

#include "formats/field.hpp"

#include <QColor>

/// These functions read the values that many of Tiled's records have.
namespace upstage::tiled {

/// Returns empty text if the key is absent.
QString textOf(Record& record, const char* key);
bool flagOf(Record& record, const char* key, bool defaultValue = false);
/// Returns 0 for a coordinate whose key is absent.
QPointF pointOf(Record& record, const char* x, const char* y);
/// Reads "#rrggbb" or "#aarrggbb", with or without the "#".
std::optional<QColor> colourOf(Record& record, const char* key);

/// Returns the class of an object or a tile. Tiled 1.9 calls it "class", and other versions "type".
QString classOf(Record& record);

/// Adds one of Tiled's built-in fields as a custom property. If the name is taken, it gets the
/// prefix "tiled.". Empty text is left out.
void addBuiltIn(Json::Members& properties, const QString& name, const QString& text);

} // namespace upstage::tiled
