#pragma once

#include "formats/record_writer.hpp"
#include "model/prop.hpp"

/// Reads and writes the keys that describe art, wherever they appear in a prop.
namespace upstage {

/// Reads the art of a part. Throws FileError.
Art readStillArt(Record& record);
/// Reads the art of a frame, or returns nothing if the record has no art key. Absent keys take
/// their values from `still`.
std::optional<Art> readFrameArt(Record& record, const Art& still);

void addStillArt(RecordWriter& record, const Art& art, const QDir& folder);
void addFrameArt(RecordWriter& record, const Art& art, const Art& still, const QDir& folder);

} // namespace upstage
