#include "model/set_paths.hpp"

#include <algorithm>

namespace upstage {

const PropSet* findSetByPath(const std::vector<PropSet>& sets, const QString& path) {
    const auto found = std::ranges::find(sets, path, &PropSet::path);
    return found == sets.end() || path.isEmpty() ? nullptr : &*found;
}

void applyPathChanges(std::vector<PropSet>& sets, const std::vector<SetPathChange>& changes) {
    for (const SetPathChange& change : changes) {
        const auto set = std::ranges::find(sets, change.key, &PropSet::key);
        if (set != sets.end() && set->path == change.before) {
            set->path = change.after;
        }
    }
}

} // namespace upstage
