#include "export/atlas.hpp"

#include <gmock/gmock.h>

#include <QRandomGenerator>

namespace upstage {
namespace {

TEST(Atlas, KeepsPicturesApartWithTheirEdgesRepeated) {
    QRandomGenerator random(3);
    std::vector<QImage> pictures;
    Atlas atlas;
    for (quint32 i = 0; i < 60; ++i) {
        const int most = i % 4 == 0 ? 1'300 : 90;
        pictures
            .emplace_back(random.bounded(1, most), random.bounded(1, most),
                          QImage::Format_ARGB32_Premultiplied)
            .fill(0xFF00'0000 + i);
        EXPECT_EQ(atlas.add(pictures.back()), i);
    }
    atlas.pack();
    std::vector<QImage> pages;
    for (int index = 0; index < atlas.pageCount(); ++index) {
        const QImage& page = pages.emplace_back(atlas.page(index));
        EXPECT_LE(std::max(page.width(), page.height()), atlasPageSide);
    }
    EXPECT_GT(pages.size(), 1U);
    for (const QImage& picture : pictures) {
        const Atlas::Patch patch = atlas.patchesOf(&picture - pictures.data()).at(0);
        QImage extruded(picture.size() + QSize(2, 2), picture.format());
        extruded.fill(picture.pixel(0, 0));
        EXPECT_TRUE(pages.at(patch.page).copy(patch.rect.adjusted(-1, -1, 1, 1)) == extruded);
    }
}

} // namespace
} // namespace upstage
