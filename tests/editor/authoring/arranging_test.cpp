#include "authoring/arranging.hpp"
#include "editor/support/yard.hpp"

namespace upstage {
namespace {

using testing::IsEmpty;

using Arranging = Yard;

TEST_F(Arranging, LinesUpArtAcrossAndShapesInDepth) {
    const std::vector<std::tuple<Arrangement, int Vec3::*, std::array<int, 3>>> cases{
        {Arrangement::AlignLeft, &Vec3::x, {0, 3, 15}},
        {Arrangement::AlignRight, &Vec3::x, {115, 112, 100}},
        {Arrangement::AlignCentres, &Vec3::x, {57, 57, 57}},
        {Arrangement::SpreadAcross, &Vec3::x, {0, 42, 100}},
        {Arrangement::AlignNear, &Vec3::z, {0, 4, 10}},
        {Arrangement::AlignFar, &Vec3::z, {70, 66, 60}},
        {Arrangement::SpreadInDepth, &Vec3::z, {0, 25, 60}},
        {Arrangement::AlignHeights, &Vec3::y, {2, 2, 2}}};
    for (const auto& [arrangement, axis, expected] : cases) {
        open({makeObject("a", "man", {0, 2, 0}), makeObject("b", "crate", {20, 9, 10}),
              makeObject("c", "rug", {100, 5, 60})});
        perform(arrangeObjects(scene(), {"c", "a", "b"}, arrangement));
        EXPECT_EQ((std::array{object("a").at.*axis, object("b").at.*axis, object("c").at.*axis}),
                  expected);
    }
    EXPECT_THAT(arrangeObjects(scene(), {"a"}, Arrangement::SpreadAcross), IsEmpty());
}

} // namespace
} // namespace upstage
