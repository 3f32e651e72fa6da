#pragma once

#include "formats/field.hpp"

namespace upstage::tiled {

enum class Encoding : std::uint8_t { Csv, Base64, Zlib, Gzip, Zstd };

/// Returns how the data of a tile layer and of its chunks is encoded.
Encoding encodingOf(Record& layer);

/// Reads a tile's global id, with its flags.
quint32 readGid(const Field& field);

/// Reads exactly `count` global ids. Compressed data is never expanded beyond that size.
std::vector<quint32> readGids(const Field& data, Encoding dataEncoding, qsizetype count);

QByteArray readBase64(const Field& data);

} // namespace upstage::tiled
