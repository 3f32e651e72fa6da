#pragma once

#include "formats/byte_sink.hpp"
#include "model/json.hpp"

#include <map>

/// Converts between JSON text and Json values.
namespace upstage {

/// Parses the text. Throws a FileError that names `path` if it is not JSON or repeats a key in one
/// object. Only the value of the top-level key `mayRepeat` may do that.
Json parseJson(const QByteArray& text, const QString& path, const QString& mayRepeat = {});

/// Returns UTF-8 that ends in a newline. Containers stay on one line unless they are Json::lines.
QByteArray jsonText(const Json& value);

/// A list whose items are made while they are written. It calls `put` with each.
using LongList = std::function<void(const std::function<void(const Json&)>& put)>;

/// Passes the same text on in pieces. An empty array that is a key of `lists` gets the items of
/// that list, each on a line.
void writeJson(const Json& value, const std::map<const Json*, LongList>& lists,
               const ByteSink& sink);

} // namespace upstage
