#pragma once

#include "problems/explanation.hpp"
#include "problems/problem.hpp"

/// Findings as JSON, for the command line and the export. docs/command-line.md describes them.
namespace upstage {

Json::Array linksJson(const std::vector<CycleLink>& cycle);
Json problemJson(const Problem& problem);
Json explanationJson(const LevelScene& scene, const PairExplanation& pair);
/// The names of all sprites, back to front.
QStringList orderNames(LevelScene& scene);

} // namespace upstage
