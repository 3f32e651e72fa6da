#include <sortcore/directions.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

namespace sortcore {
namespace {

/// Returns the chosen name, followed by "*" if it is flipped and by "?" if either way will do.
std::string walkOf(const std::vector<std::string>& names, int x, int z) {
    const auto chosen = chooseDirection(names, std::identity(), "walk", {x, 0, z});
    if (!chosen) {
        return {};
    }
    const std::optional<bool> flipX = chosen->second.flipX;
    return *chosen->first + (!flipX ? "?" : *flipX ? "*" : "");
}

TEST(Directions, AreReadFromNamesAsArtistsWriteThem) {
    const auto directionOf = [](const char* name) {
        const std::optional<DirectedName> split = splitDirection(name);
        return split ? std::string(split->action) + std::to_string(split->direction.x) +
                           std::to_string(split->direction.z)
                     : "none";
    };
    EXPECT_EQ(directionOf("walk-left"), "walk-10");
    EXPECT_EQ(directionOf("Walk Down"), "Walk0-1");
    EXPECT_EQ(directionOf("carry-walk_NE"), "carry-walk11");
    EXPECT_EQ(directionOf("runUpLeft"), "run-11");
    EXPECT_EQ(directionOf("idle_south_west"), "idle-1-1");
    for (const char* plain : {"walk", "down", "knockdown", "idle", "throw", "run", "IDLE", ""}) {
        EXPECT_EQ(directionOf(plain), "none") << plain;
    }
}

TEST(Directions, TwoFourAndEightAreMirroredOnlyWhereArtIsMissing) {
    EXPECT_EQ(walkOf({"idle", "Walk"}, -1, 1), "Walk*");
    EXPECT_EQ(walkOf({"walk"}, 0, 1), "walk?");
    EXPECT_EQ(walkOf({"walk-left", "walk-right"}, -1, 0), "walk-left");
    EXPECT_EQ(walkOf({"walk-left"}, 1, 0), "walk-left*");

    const std::vector<std::string> four{"walk", "walk-up", "walk-down", "walk-side"};
    EXPECT_EQ(walkOf(four, 0, -1), "walk-down");
    EXPECT_EQ(walkOf(four, -1, 1), "walk-side*");
    EXPECT_EQ(walkOf(four, 1, 3), "walk-up");

    const std::vector<std::string> eight{"walk_n", "walk_ne", "walk_e", "walk_se", "walk_s"};
    EXPECT_EQ(walkOf(eight, -2, -2), "walk_se*");
    EXPECT_EQ(walkOf(eight, 5, 1), "walk_e");
    EXPECT_EQ(walkOf({"run-left"}, 1, 0), "");
}

} // namespace
} // namespace sortcore
