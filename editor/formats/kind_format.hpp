#pragma once

#include "formats/record_writer.hpp"
#include "model/level.hpp"

/// Reads and writes the keys "resolution" and "kinds", which levels and projects both have.
namespace upstage {

void readGameSettings(Record& record, std::optional<QSize>& resolution,
                      std::vector<ItemKind>& kinds);
void addGameSettings(RecordWriter& record, const std::optional<QSize>& resolution,
                     const std::vector<ItemKind>& kinds);

} // namespace upstage
