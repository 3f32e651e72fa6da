#pragma once

#include "scene/level_scene.hpp"

#include <array>
#include <optional>
#include <vector>

namespace upstage {

/// The JSON names of the values of sortcore::Reason.
inline constexpr auto reasonWords = std::to_array(
    {"attachment", "pin", "pinChain", "nearer", "above", "slices", "vote", "nearestColumns",
     "pointOrder", "listedOrder", "feet", "fallen", "side", "effect", "shadow"});

/// Explains why one sprite is drawn in front of another. It is valid until the document changes.
struct PairExplanation {
    DrawItem behind;
    DrawItem front;
    /// The verdict on `front` against `behind`. It is empty if their layers do not sort together.
    std::optional<sortcore::Explanation> sorted;
    QString text;

    QString reasonWord() const;
};

/// Returns the sprite whose shape decides for this one: itself, the part that it follows, or its
/// holder.
DrawItem leaderOf(const LevelScene& scene, DrawItem sprite);

PairExplanation explainPair(LevelScene& scene, const DrawItem& first, const DrawItem& second);

/// Explains each pair of their sprites that shares pixels, the largest overlap first. If no pair
/// does, it explains just one pair.
std::vector<PairExplanation> explainSprites(LevelScene& scene, const std::vector<DrawItem>& first,
                                            const std::vector<DrawItem>& second);

/// Returns a text such as "1 pixel" or "1,200 pixels".
QString pixelCount(qint64 count);

} // namespace upstage
