#pragma once

#include "audit/detect/suspect.hpp"
#include "audit/input/painted_area.hpp"
#include "audit/input/run_control.hpp"

#include <QHash>

#include <optional>

/// Finds the things that tiles make, with the code that gives an imported map its depth.
namespace upstage::audit {

using SuspectModels = QHash<QString, std::shared_ptr<const SuspectModel>>;

struct TileSuspects {
    std::vector<Suspect> suspects;
    SuspectModels models;
    /// The tiles that sort with the actor and are no piece of a thing. Each may be a rug.
    QSet<QString> spareTiles;
};

/// It keeps those of the `earlier` models that still apply, so that an unchanged suspect compares
/// equal. Returns nothing if the run is cancelled.
std::optional<TileSuspects> findTileSuspects(const PaintedArea& area, const ImageCache& images,
                                             const SuspectModels& earlier,
                                             const RunControl& control);

} // namespace upstage::audit
