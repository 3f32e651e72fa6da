#include "import/vox/voxel_components.hpp"

#include <gmock/gmock.h>

namespace upstage::vox {
namespace {

TEST(VoxelComponents, ConnectivityDecidesWhichVoxelsAreRemoved) {
    const auto removedWith = [](Connectivity connectivity) {
        Grid grid(Extent{{-1, 0, 0}, {5, 3, 3}});
        for (const Point p : {Point{-1, 0, 0}, {0, 0, 0}, {1, 1, 0}, {2, 2, 1}, {4, 2, 1}}) {
            grid.set(p, 7);
        }
        std::vector<Point> removed;
        removeComponent(grid, {0, 0, 0}, connectivity, [&](Point p) { removed.push_back(p); });
        EXPECT_EQ(grid.at({-1, 0, 0}), 0);
        EXPECT_EQ(grid.at({4, 2, 1}), 7);
        return removed;
    };
    EXPECT_THAT(removedWith(Connectivity::Faces),
                testing::UnorderedElementsAre(Point{-1, 0, 0}, Point{0, 0, 0}));
    EXPECT_THAT(removedWith(Connectivity::FacesEdgesAndCorners),
                testing::UnorderedElementsAre(Point{-1, 0, 0}, Point{0, 0, 0}, Point{1, 1, 0},
                                              Point{2, 2, 1}));
}

} // namespace
} // namespace upstage::vox
