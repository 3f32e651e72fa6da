#pragma once

#include "authoring/depth/things.hpp"
#include "authoring/fitting/proposal.hpp"

#include <map>

/// Makes the props that things need, with their shapes. Equal things get one prop.
namespace upstage::depth {

/// Where a thing of several tiles stands, and the prop that shows it.
struct ThingPlace {
    QString propName;
    Placement placement;
    /// The cell that it stands in.
    Cell cell;
};

class ThingProps {
public:
    ThingProps(PaintedMap& map, const LayerRoles& roles);

    /// The name depends only on the tiles and on how they lie, so it is the same at every import.
    ThingPlace placeOf(const std::vector<int>& tiles) const;
    /// Returns the fitted prop: a collage of the thing's tiles, or else the prop of its only
    /// sprite.
    const Prop& propOf(const Thing& thing);
    /// Whether the fitter takes the art of these sprites for flat.
    bool isFlat(const std::vector<int>& sprites);

private:
    Prop unshapedPropOf(const std::vector<int>& sprites);
    void giveShape(Prop& prop, const Thing& thing);
    /// Returns how far down from the thing's top the map draws it over the player, in pixels.
    int overheadHeightOf(const Thing& thing) const;
    bool hangsInAir(const Thing& thing) const;

    PaintedMap& map_;
    const LayerRoles& roles_;
    /// The second part of the key tells a thing that stands from a wall and from flat ground.
    std::map<std::pair<QString, int>, Prop> props_;
};

} // namespace upstage::depth
