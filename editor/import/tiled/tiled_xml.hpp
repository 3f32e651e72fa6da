#pragma once

#include "model/json.hpp"

namespace upstage::tiled {

/// An XML map, tileset or template in the form of its JSON twin, so that one reader serves both.
/// Values keep their lines. CSV data and the values of properties stay text. Throws FileError.
Json parseXml(const QByteArray& text, const QString& path);

} // namespace upstage::tiled
