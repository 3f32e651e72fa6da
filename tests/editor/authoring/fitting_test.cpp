#include "authoring/shape_fitting.hpp"
#include "editor/support/scratch.hpp"
#include "model/shape_edits.hpp"
#include "support/random.hpp"
#include "support/solids.hpp"

#include <QPainter>

#include <gmock/gmock.h>

namespace upstage {
namespace {

using sortcore::Shape;

Cel celShowing(const Shape& shape) {
    const sortcore::Mask mask = support::outlineOf(shape);
    const QRect area = toQRect(mask.bounds());
    QImage image = support::plainImage(area.size(), 0);
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            image.setPixel(x, y, mask.covers({area.x() + x, area.y() + y}) ? 0xFF80'6040 : 0);
        }
    }
    return {image, image, area};
}

bool standsNear(const Shape& shape, int x, int z, int reach) {
    for (int across = -reach; across <= reach; ++across) {
        for (int along = -reach; along <= reach; ++along) {
            if (shape.topAt(x + across, z + along)) {
                return true;
            }
        }
    }
    return false;
}

/// How far the footprint of `first` strays from that of `second`, up to 9.
int stray(const Shape& first, const Shape& second) {
    const sortcore::Box box = first.bounds();
    int reach = 0;
    for (int x = box.min.x; x < box.max.x; ++x) {
        for (int z = box.min.z; z < box.max.z; ++z) {
            while (reach < 9 && first.topAt(x, z) && !standsNear(second, x, z, reach)) {
                ++reach;
            }
        }
    }
    return reach;
}

void expectRecovered(View view, const std::function<Shape(support::Random&)>& make) {
    int worst = 0;
    for (int seed = 0; seed < 200; ++seed) {
        support::Random random(seed);
        const Shape truth = make(random);
        const Shape fitted = buildShape(fitShape(celShowing(truth), view).value());
        const int error = std::max(stray(truth, fitted), stray(fitted, truth));
        EXPECT_LE(error, 2) << "seed " << seed;
        EXPECT_NEAR(fitted.bounds().max.y, truth.bounds().max.y, 2) << "seed " << seed;
        worst = std::max(worst, error);
    }
    testing::Test::RecordProperty("worstPixels", worst);
}

TEST(Fitting, RecoversIsometricBoxes) {
    expectRecovered(View::Isometric, [](support::Random& random) {
        const Vec3 size{random.between(4, 64), random.between(3, 80), random.between(4, 64)};
        return support::isometricBox(size.x, size.y, size.z);
    });
}

TEST(Fitting, RecoversCylindersInEveryView) {
    for (const View view : {View::HeadOn, View::Oblique, View::Isometric, View::TopDown}) {
        expectRecovered(view, [](support::Random& random) {
            const int width = random.between(10, 90);
            const Vec3 size{width, random.between(3, 80), random.between(width / 4 + 2, width)};
            return support::cylinder(size.x, size.y, size.z);
        });
    }
}

TEST(Fitting, RecoversObliqueBoxes) {
    expectRecovered(View::Oblique, [](support::Random& random) {
        const int depth = random.between(4, 40);
        const int skew = random.between(std::max(3, depth / 2), 2 * depth);
        return buildShape({.kind = ShapeSpec::Kind::ObliqueBox,
                           .size = {skew + random.between(4, 60), random.between(3, 80), depth},
                           .skew = random.chance(50) ? skew : -skew});
    });
}

TEST(Fitting, RecoversSlantedWalls) {
    expectRecovered(View::Oblique, [](support::Random& random) {
        const Vec3 size{random.between(3, 30), random.between(3, 80), random.between(6, 40)};
        return support::slantedWall(size.z, size.y, size.x, random.between(1, 2));
    });
}

TEST(Fitting, AWallWithNoThicknessGetsNoGaps) {
    const Cel wall = celShowing(support::slantedWall(30, 40, 2, 2));
    const Shape fitted = buildShape(fitShape(wall, View::HeadOn).value());
    EXPECT_THAT(fitted.slice(0).columns, testing::Each(testing::Ne(std::nullopt)));
}

TEST(Fitting, ABoxSeenHeadOnGetsAllButItsDepth) {
    const ShapeSpec fitted = fitShape(celShowing(support::block(30, 20, 14)), View::HeadOn).value();
    EXPECT_EQ(formOf(fitted), ShapeForm::Box);
    EXPECT_EQ(fitted.min, (Vec3{-15, 0, -7}));
    EXPECT_EQ(fitted.size.x, 30);
    EXPECT_EQ(fitted.size.y + fitted.size.z, 34);
}

TEST(Fitting, AFloorDiamondIsFlat) {
    for (const int half : {8, 15, 16, 32, 64}) {
        const ShapeSpec fitted =
            fitShape(celShowing(support::isometricBox(half, 1, half)), View::Isometric).value();
        EXPECT_EQ(fitted.kind, ShapeSpec::Kind::IsometricBox) << half;
        EXPECT_EQ(fitted.size.y, 0) << half;
    }
}

TEST(Fitting, ATreeStandsOnItsTrunk) {
    QImage tree = support::plainImage({40, 60}, 0);
    QPainter painter(&tree);
    painter.fillRect(0, 0, 40, 30, Qt::green);
    painter.fillRect(16, 30, 8, 30, Qt::red);
    painter.end();
    for (const View view : {View::HeadOn, View::Isometric}) {
        const ShapeSpec fitted = fitShape({tree, tree, {-20, -60, 40, 60}}, view).value();
        EXPECT_EQ(fitted.min.x, -4);
        EXPECT_NEAR(fitted.min.z, 0, 2);
        EXPECT_EQ(fitted.size.x, 8);
    }
}

TEST(Fitting, ASetIsFittedWithoutMovingArtOrTouchingWhatIsMissing) {
    const support::Scratch scratch;
    const Art art{scratch.write("box.png", celShowing(support::isometricBox(17, 20, 17)).image),
                  std::nullopt, QPoint(3, 5)};
    Level level = Level::blank(View::Isometric);
    level.propSets = {{.key = "set",
                       .props = {{"box", {{.art = art}}},
                                 {"other", {{.art = art}}},
                                 {"lost", {{.art = {scratch.path("lost.png")}}}}}}};
    Document document(level);
    ImageCache images;
    document.commit("Fit", fitShapes(document, images, {"set/box", "set/lost", "set/none"}));

    const PropPart& part = document.prop("set/box")->parts[0];
    ASSERT_TRUE(part.shape);
    EXPECT_EQ(part.shape->kind, ShapeSpec::Kind::IsometricBox);
    EXPECT_EQ(part.art, art);
    EXPECT_EQ(part.reference, footOf(*part.shape));
    EXPECT_FALSE(document.prop("set/other")->parts[0].shape);
    EXPECT_FALSE(document.prop("set/lost")->parts[0].shape);
}

} // namespace
} // namespace upstage
