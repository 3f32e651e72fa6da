#pragma once

#include "export/export_target.hpp"
#include "model/json.hpp"

#include <QDir>

#include <functional>

namespace upstage {

/// Describes the target that writes NAME.game.json and its atlas pages.
ExportTarget gameTarget();
ExportTarget compactGameTarget();

/// Returns the value of the key "sources" for a main file in a folder.
using SourceLister = std::function<Json(const QDir& folder)>;

/// Builds what the compact target does, with the key "sources".
void exportCompactGame(LevelScene& scene, const BakedOrder& order, Export& result,
                       SourceLister sources);

} // namespace upstage
