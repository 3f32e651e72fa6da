#pragma once

#include "scene/level_scene.hpp"

namespace upstage {

/// The names that JSON output gives to the values of sortcore::Reason.
inline constexpr std::array reasonWords{"attachment", "pin",        "pinChain", "nearer",
                                        "above",      "slices",     "vote",     "nearestColumns",
                                        "pointOrder", "listedOrder"};

/// Why one sprite is drawn in front of another. Valid until the document next changes.
struct PairExplanation {
    DrawItem behind;
    DrawItem front;
    /// The verdict on `front` against `behind`. Nothing where their layers do not sort together.
    std::optional<sortcore::Explanation> sorted;
    QString text;

    QString reasonWord() const;
};

/// The sprite whose shape decides for this one: itself, the part that it follows, or its holder.
DrawItem leaderOf(const LevelScene& scene, DrawItem sprite);

PairExplanation explainPair(LevelScene& scene, const DrawItem& first, const DrawItem& second);

/// One for each two of their sprites that share pixels, the most first, or else just one.
std::vector<PairExplanation> explainSprites(LevelScene& scene, const std::vector<DrawItem>& first,
                                            const std::vector<DrawItem>& second);

/// "1 pixel", "1,200 pixels".
QString pixelCount(qint64 count);

} // namespace upstage
