#pragma once

#include "model/json.hpp"

namespace upstage::tiled {

/// Converts an XML map, tileset or template to the form of Tiled's JSON, so that one reader serves
/// both. Values keep their line numbers. CSV data and the values of properties stay text. Throws
/// FileError.
Json parseXml(const QByteArray& text, const QString& path);

} // namespace upstage::tiled
