#pragma once

#include "formats/field.hpp"

namespace upstage::tiled {

enum class Encoding : std::uint8_t { Csv, Base64, Zlib, Gzip, Zstd };

/// How the data of a tile layer and of its chunks is written.
Encoding encodingOf(Record& layer);

/// A tile's global id with its flags.
quint32 readGid(const Field& field);

/// Exactly `count` of them. Compressed data is never expanded further than that.
std::vector<quint32> readGids(const Field& data, Encoding dataEncoding, qsizetype count);

QByteArray readBase64(const Field& data);

} // namespace upstage::tiled
