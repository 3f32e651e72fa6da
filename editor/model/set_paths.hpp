#pragma once

#include "model/prop.hpp"

/// A prop set is identified by the path of its file. These functions compare and change that path.
namespace upstage {

/// A save gave a prop set its first file, or had to store it in another file.
struct SetPathChange {
    QString key;
    /// The old path. It is empty if the set had no file.
    QString before;
    QString after;
};

/// Returns the set that is stored in this file, or null. A level links each file only once.
const PropSet* findSetByPath(const std::vector<PropSet>& sets, const QString& path);

/// Changes the path of each set that has the key and the old path of one of the changes.
void applyPathChanges(std::vector<PropSet>& sets, const std::vector<SetPathChange>& changes);

} // namespace upstage
