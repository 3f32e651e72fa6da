#pragma once

#include "formats/field.hpp"

/// Reads and writes the key "properties" of a level or a prop set.
namespace upstage {

/// Returns none if the record has no such key.
Json::Members readCustomProperties(Record& record);
Json::Members storedProperties(Json::Members properties, const QDir& folder);

} // namespace upstage
