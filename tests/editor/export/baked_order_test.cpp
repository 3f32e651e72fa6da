#include "editor/export/export_fixture.hpp"
#include "export/baked_order.hpp"

namespace upstage {
namespace {

TEST_F(Exporting, AZIndexIsOneAboveTheHighestSpriteUnderItsPixels) {
    QRandomGenerator random(7);
    Level level = levelOf({});
    QImage ring = support::plainImage({70, 30}, manColour);
    for (int i = 0; i < 60 * 24; ++i) {
        ring.setPixel(2 + i % 60, 3 + i / 60, 0);
    }
    addProp(level, "ring", ring);
    for (int i = 0; i < 120; ++i) {
        level.layers[0].objects.push_back(
            {QString::number(i),
             "yard/" + QStringList{"flag", "ring", "arch", "man"}[i % 4],
             {random.bounded(-150, 150), 0, random.bounded(-150, 150)},
             i % 3 == 0});
    }
    open(level);
    const BakedOrder baked = bakeOrder(scene());
    QHash<QPoint, int> nextFree;
    for (std::size_t rank = 0; rank < baked.sprites.size(); ++rank) {
        const DrawItem& sprite = baked.sprites[rank];
        const QRect area = sprite.bounds();
        std::vector<QPoint> pixels;
        int least = 0;
        for (int i = 0; i < area.width() * area.height(); ++i) {
            if (const QPoint at = area.topLeft() + QPoint(i % area.width(), i / area.width());
                sprite.covers(at)) {
                least = std::max(least, nextFree.value(pixels.emplace_back(at)));
            }
        }
        ASSERT_EQ(baked.zIndices[rank], least) << rank;
        for (const QPoint at : pixels) {
            nextFree[at] = least + 1;
        }
    }
    EXPECT_GT(baked.highestZ, 5);
}

} // namespace
} // namespace upstage
