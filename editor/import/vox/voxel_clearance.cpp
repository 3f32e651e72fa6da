#include "import/vox/voxel_clearance.hpp"

#include "import/vox/voxel_components.hpp"

#include <map>

namespace upstage::vox {
namespace {

/// An overhang of fewer columns than this is only a detail, such as an ear or a tail.
constexpr int minOverhangColumns = 4;

bool characterFits(const Grid& model, Point feet, int height) {
    bool fits = true;
    Extent{{feet[0] - 1, feet[1] - 1, feet[2]}, {feet[0] + 2, feet[1] + 2, feet[2] + height}}
        .forEach([&](Point p) { fits = fits && model.at(p) == 0; });
    return fits;
}

/// Marks the empty voxels that have `headroom` empty voxels from there up, and are connected to the
/// outside.
Grid reachableAir(const Grid& model, int headroom) {
    Extent around = model.extent();
    around.include({around.min[0] - 1, around.min[1] - 1, around.max[2]});
    around.include({around.max[0], around.max[1], around.min[2]});
    Grid air(around);
    for (int y = around.min[1]; y < around.max[1]; ++y) {
        for (int x = around.min[0]; x < around.max[0]; ++x) {
            for (int z = around.max[2] - 1, clear = headroom; z >= around.min[2]; --z) {
                clear = model.at({x, y, z}) == 0 ? clear + 1 : 0;
                air.set({x, y, z}, clear >= headroom ? 1 : 0);
            }
        }
    }
    Grid reachable(around);
    removeComponent(air, around.min, Connectivity::Faces, [&](Point p) { reachable.set(p, 1); });
    return reachable;
}

} // namespace

std::optional<Clearance> clearanceUnder(const Grid& model, int headroom) {
    const Extent& extent = model.extent();
    const Grid air = reachableAir(model, headroom);
    std::map<Clearance, int> columns;
    int overhangColumns = 0;
    int floor = 0;
    extent.forEach([&](Point p) {
        floor = p[2] == extent.min[2] ? p[2] : floor;
        if (model.at(p) != 0) {
            const Point feet{p[0], p[1], floor};
            if (air.at(feet) != 0 && characterFits(model, feet, headroom)) {
                ++columns[{floor, p[2]}];
                ++overhangColumns;
            }
            floor = p[2] + 1;
        }
    });
    if (overhangColumns < minOverhangColumns) {
        return std::nullopt;
    }
    return std::ranges::max_element(columns, {}, &std::map<Clearance, int>::value_type::second)
        ->first;
}

bool hasSpaceInsideBounds(const Grid& model) {
    const Extent& extent = model.extent();
    const Extent inside{{extent.min[0] + 1, extent.min[1] + 1, extent.min[2]},
                        {extent.max[0] - 1, extent.max[1] - 1, extent.min[2] + 1}};
    bool found = false;
    inside.forEach([&](Point p) { found = found || characterFits(model, p, extent.length(2)); });
    return found;
}

} // namespace upstage::vox
