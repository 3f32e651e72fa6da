#pragma once

#include "model/json.hpp"

/// Converts between JSON text and Json values.
namespace upstage {

/// Parses the text. Throws a FileError that names `path` if it is not JSON or repeats a key in one
/// object.
Json parseJson(const QByteArray& text, const QString& path);

/// Returns UTF-8 that ends in a newline. Containers stay on one line unless they are Json::lines.
QByteArray jsonText(const Json& value);

} // namespace upstage
