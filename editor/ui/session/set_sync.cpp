#include "ui/session/set_sync.hpp"

#include "model/set_paths.hpp"

namespace upstage {

void passOnSets(OpenLevel& from, OpenLevel& to) {
    std::optional<edit::ChangePropSets> change;
    bool isSaved = false;
    const std::vector<PropSet>& sets = to.document().level().propSets;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        const PropSet* source = findSetByPath(from.document().level().propSets, sets[index].path);
        if (source == nullptr || source->missing || sets[index].missing || source->path.isEmpty()) {
            continue;
        }
        if (source->props != sets[index].props) {
            if (!change) {
                change = {sets};
            }
            change->sets[index].props = source->props;
        }
        if (from.files().isUnchanged(*source)) {
            isSaved |= to.files().takeSavedSet(from.files(), source->path) || change.has_value();
        }
    }
    if (change) {
        to.document().commit(OpenLevel::tr("Change Shared Props"), {std::move(*change)}, "shared");
    }
    if (isSaved) {
        to.compareWithFiles();
    }
}

} // namespace upstage
