#include "support/random.hpp"

#include <sortcore/shadow_merger.hpp>

#include <gmock/gmock.h>

#include <map>

namespace sortcore {
namespace {

using Layers = std::map<std::pair<int, int>, std::vector<int>>;

/// Appends the alpha of each pixel of a shadow that is inside `area`.
void addLayer(Layers& layers, const AlphaImage& image, const Placement& at, const Rect& area) {
    const Rect bounds = image.bounds.placed(at);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const int column = at.flipX ? bounds.right - 1 - x : x - bounds.left;
            if (const int alpha = image.values.at((y - bounds.top) * bounds.width() + column)) {
                layers[{x, y}].push_back(alpha);
            }
        }
    }
}

TEST(ShadowMerger, DrawsEachPixelOnceAndAsDarkAsTheDarkestShadow) {
    support::Random random(5);
    AlphaImage image{{-20, -4, 25, 5}};
    for (int pixel = 0; pixel < 45 * 9; ++pixel) {
        image.values.push_back(static_cast<std::uint8_t>(40 * random.below(4)));
    }
    ShadowMerger merger;
    for (int round = 0; round < 20; ++round) {
        merger.clear();
        std::vector<Placement> placements;
        for (int count = 0; count < 12; ++count) {
            placements.push_back(
                {{random.between(-60, 60), random.between(0, 3), random.between(-9, 9)},
                 random.chance(50)});
            merger.add(image, placements.back());
        }
        merger.merge(everywhere);
        Layers whole;
        Layers drawn;
        for (std::size_t index = 0; index < placements.size(); ++index) {
            addLayer(whole, image, placements[index], image.bounds.placed(placements[index]));
            for (const Rect& piece : merger.piecesOf(index)) {
                addLayer(drawn, image, placements[index], piece);
            }
        }
        for (auto& [pixel, alphas] : whole) {
            alphas = {std::ranges::max(alphas)};
        }
        ASSERT_EQ(drawn, whole);
    }
}

TEST(ShadowMerger, LeavesAShadowOnACrateWholeOverOneOnTheFloorBehindIt) {
    const AlphaImage image{{0, 0, 4, 2}, std::vector<std::uint8_t>(8, 100)};
    ShadowMerger merger;
    merger.add(image, {{0, 0, 16}});
    merger.add(image, {{0, 16, 0}});
    merger.merge(everywhere);
    EXPECT_THAT(merger.piecesOf(0), testing::ElementsAre(Rect{0, -16, 4, -14}));
    EXPECT_THAT(merger.piecesOf(1), testing::ElementsAre(Rect{0, -16, 4, -14}));
}

} // namespace
} // namespace sortcore
