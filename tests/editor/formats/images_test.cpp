#include "editor/support/yard.hpp"
#include "formats/art_files.hpp"
#include "formats/images.hpp"

#include <QColorSpace>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Images : public Yard {
protected:
    QList<quint16> heightsOf(const QImage& image) const {
        return readHeights(scratch.write("h.png", image)).values;
    }

    static QImage rowOf(const QList<QRgb>& pixels, QImage::Format format = QImage::Format_ARGB32) {
        QImage image(static_cast<int>(pixels.size()), 1, format);
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, 0, pixels[x]);
        }
        return image;
    }

    /// Returns every value that 8 bits can hold.
    static Heights slope() {
        Heights heights{{256, 1}};
        for (quint16 value = 0; value < 256; ++value) {
            heights.values << value;
        }
        return heights;
    }
};

TEST_F(Images, HeightsAreTheSameInEveryColourType) {
    QList<QRgb> opaque;
    QList<QRgb> faint;
    QList<QRgb> indices;
    for (int value = 0; value < 256; ++value) {
        opaque << qRgb(value, value, value);
        faint << qRgba(value, value, value, 3);
        indices << 255 - value;
    }
    QImage indexed(256, 1, QImage::Format_Indexed8);
    indexed.setColorTable({opaque.rbegin(), opaque.rend()});
    for (int x = 0; x < 256; ++x) {
        indexed.setPixel(x, 0, indices[x]);
    }
    EXPECT_EQ(heightsOf(heightsImage(slope())), slope().values);
    EXPECT_EQ(heightsOf(rowOf(opaque, QImage::Format_RGB32)), slope().values);
    EXPECT_EQ(heightsOf(rowOf(faint)), slope().values);
    EXPECT_EQ(heightsOf(indexed), slope().values);
    indexed.setColorTable({faint.rbegin(), faint.rend()});
    EXPECT_EQ(heightsOf(indexed), slope().values);
}

TEST_F(Images, SixteenBitsAreKept) {
    const Heights deep{{2, 2}, {0, 1, 300, 65535}};
    EXPECT_TRUE(readHeights(scratch.write("h.png", heightsImage(deep))) == deep);
    EXPECT_EQ(heightsOf(heightsImage(deep).convertToFormat(QImage::Format_RGBA64)), deep.values);
    EXPECT_EQ(heightsImage(slope()).depth(), 8);
}

TEST_F(Images, NoGammaOrProfileApplies) {
    QImage image = heightsImage(slope()).convertToFormat(QImage::Format_RGB32);
    image.setColorSpace(QColorSpace::SRgbLinear);
    EXPECT_EQ(heightsOf(image), slope().values);
    // Insert a gAMA chunk of 1.0 after the header.
    const QByteArray png = pngBytes(heightsImage(slope()))
                               .insert(33, QByteArray::fromHex("0000000467414d41000186a031e8965f"));
    EXPECT_TRUE(readHeights(scratch.write("gamma.png", png)) == slope());
}

TEST_F(Images, TransparentIsEmptyAndColourIsRefused) {
    EXPECT_THAT(heightsOf(rowOf({0x00FF'0000, 0xFF09'0909})), ElementsAre(0, 9));
    EXPECT_THAT(fileErrorOf([&] {
                    heightsOf(rowOf({0xFF09'0909, 0xFF09'0A09}));
                }),
                HasSubstr("h.png: a heightmap must be grey, but the channels of pixel 1, 0"));
}

TEST_F(Images, AFileThatIsNoImageIsNamed) {
    const QString cut = scratch.write("cut.png", scratch.read("crate.png").left(40));
    EXPECT_THAT(fileErrorOf([&] { readArt(cut); }),
                HasSubstr("cut.png: cannot be read as an image"));
}

TEST_F(Images, ADroppedImageStandsOnItsOpaqueBottomEdge) {
    const std::vector<Prop> props = propsFromImages({scratch.path("flag.png")});
    ASSERT_EQ(props.size(), 1U);
    EXPECT_EQ(props[0].name, "flag");
    EXPECT_EQ(props[0].parts[0].art.origin, QPoint(5, 10));
    EXPECT_FALSE(props[0].parts[0].shape);
}

TEST_F(Images, ADroppedImageAndItsHeightmapFindEachOther) {
    const QString art = scratch.path("step.png");
    const QString heights = scratch.path("step.height.png");
    const Prop expected = *Document(levelOf({})).prop("yard/step");
    for (const QStringList& dropped : {QStringList{art}, {heights}, QStringList{heights, art}}) {
        EXPECT_TRUE(propsFromImages(dropped) == std::vector{expected}) << dropped.join(' ');
    }
    QFile::remove(art);
    EXPECT_THAT(fileErrorOf([&] { propsFromImages({heights}); }),
                HasSubstr("its art is not beside"));
}

} // namespace
} // namespace upstage
