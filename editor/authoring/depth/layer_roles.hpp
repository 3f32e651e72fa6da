#pragma once

#include "authoring/depth/painted_map.hpp"

#include <vector>

/// What whole layers say about their tiles. It is evidence, because real layers mix ground with
/// what stands.
namespace upstage::depth {

enum class LayerRole : std::uint8_t {
    Unknown,
    Ground,
    Standing,
    /// The game draws it over the player, so what it holds is high up.
    Overhead,
};

struct LayerEvidence {
    LayerRole role = LayerRole::Unknown;
    /// Most of its tiles have nothing under them, and they cover an area.
    bool isFloor = false;
    /// An isometric layer that is shifted up is a storey at this height.
    int storey = 0;
};

struct LayerRoles {
    std::vector<LayerEvidence> layers;
    /// How far the usual floor tile reaches above its cell. A floor of blocks reaches far.
    int floorRise = 0;
};

/// `standing` says for each layer whether the designer has chosen it. It may be empty.
LayerRoles findLayerRoles(const PaintedMap& map, const std::vector<bool>& standing);

/// Whether a name has a word such as "hero" or "npc".
bool namesCharacter(const QString& name);

/// Returns how far a tile's solid pixels reach above its cell.
int riseOf(const PaintedMap& map, int tile);
bool isBottomTile(const PaintedMap& map, int tile);

} // namespace upstage::depth
