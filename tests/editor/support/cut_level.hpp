#pragma once

#include "editor/support/solid_prop.hpp"
#include "model/level.hpp"

namespace support {

/// Adds "pen", a ring of wall around a floor, and in it "post", which is between its walls. The pen
/// is nearer on 80 pixels. Their art goes into `folder`.
inline upstage::Level withPenAndPost(upstage::Level level, const QDir& folder, bool flipX = false) {
    const sortcore::Shape pen = heightmap(40, 40, [](int x, int z) {
        return std::min({x, z, 39 - x, 39 - z}) < 3 ? 14 : 1;
    });
    upstage::PropSet& set = level.propSets.front();
    set.props.push_back(solidProp("pen", pen, folder));
    set.props.push_back(solidProp("post", block(10, 40, 4), folder));
    std::vector<upstage::Object>& objects = level.layers.back().objects;
    objects.push_back({"pen", set.key + "/pen", {200, 0, 0}, flipX});
    objects.push_back({"post", set.key + "/post", {206, 1, -10}});
    level.settings.cutting = true;
    return level;
}

} // namespace support
