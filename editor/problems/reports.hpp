#pragma once

#include "problems/explanation.hpp"
#include "problems/problem.hpp"

/// This file writes problems and explanations as JSON, for the command line and the export.
/// docs/command-line.md describes the JSON.
namespace upstage {

Json::Array linksJson(const std::vector<CycleLink>& cycle);
Json problemJson(const Problem& problem);
Json explanationJson(const LevelScene& scene, const PairExplanation& pair);
/// Returns the names of all sprites, back to front.
QStringList orderNames(LevelScene& scene);

} // namespace upstage
