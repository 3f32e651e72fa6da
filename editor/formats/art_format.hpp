#pragma once

#include "formats/record_writer.hpp"
#include "model/prop.hpp"

/// The keys that state art in a prop set, wherever in a prop they stand.
namespace upstage {

/// Throws FileError.
Art readStillArt(Record& record);
/// Nothing unless the record has one of the keys of art. Those that it lacks are those of `still`.
std::optional<Art> readFrameArt(Record& record, const Art& still);

void addStillArt(RecordWriter& record, const Art& art, const QDir& folder);
void addFrameArt(RecordWriter& record, const Art& art, const Art& still, const QDir& folder);

} // namespace upstage
