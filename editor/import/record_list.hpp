#pragma once

#include "formats/field.hpp"

namespace upstage {

/// Calls `visit` with each record of the list under `key`, if there is such a list.
template <typename Visit>
void forEachRecord(Record& owner, const char* key, Visit visit) {
    if (const auto list = owner.find(key)) {
        for (const Field& item : list->items()) {
            Record record(item);
            visit(record);
        }
    }
}

/// Returns whether there is a list under `key` that is not empty.
inline bool hasItems(Record& owner, const char* key) {
    const auto list = owner.find(key);
    return list && !list->items().empty();
}

} // namespace upstage
