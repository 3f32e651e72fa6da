#pragma once

#include "audit/detect/tile_suspects.hpp"
#include "audit/input/audit_input.hpp"

#include <map>

/// Finds all suspects near the walk area.
namespace upstage::audit {

/// It looks at the tiles again only when they have changed, and fits each rug's art only once.
class SuspectFinder {
public:
    /// Returns nothing if the run is cancelled.
    std::optional<std::vector<Suspect>> find(const AuditInput& input, const RunControl& control);

private:
    bool addRugs(const AuditInput& input, const RunControl& control,
                 std::vector<Suspect>& suspects);

    PaintedArea area_;
    TileSuspects tiles_;
    /// The model is null for art that does not look flat.
    std::map<std::shared_ptr<const Appearance>, std::shared_ptr<const SuspectModel>> rugs_;
};

} // namespace upstage::audit
