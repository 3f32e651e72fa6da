#pragma once

#include "model/json.hpp"

namespace upstage {

/// Throws FileError, which names `path`, for what is not JSON or has a key twice in one object.
Json parseJson(const QByteArray& text, const QString& path);

/// UTF-8 that ends in a newline. Containers stay on one line unless they are Json::lines.
QByteArray jsonText(const Json& value);

} // namespace upstage
