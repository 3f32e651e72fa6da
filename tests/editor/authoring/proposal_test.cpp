#include "authoring/fitting/proposal.hpp"
#include "authoring/shape_fitting.hpp"
#include "authoring/shape_presets.hpp"
#include "editor/support/block_art.hpp"
#include "editor/support/scratch.hpp"
#include "model/shape_edits.hpp"

#include <sortcore/compare.hpp>

#include <QPainter>
#include <gmock/gmock.h>

#include <map>

namespace upstage {
namespace {

using support::Block;
using support::BlockArt;
using Blocks = std::vector<Block>;

constexpr QRgb blockRed = 0xFFE0'4030;
constexpr QRgb blockBlue = 0xFF50'90E0;
constexpr QRgb blockGreen = 0xFF50'C040;
constexpr Vec3 testFigure{8, 20, 3};

Blocks onLegs(Blocks blocks, int width, int height, int depth) {
    for (const int x : {0, width - 2}) {
        for (const int z : {0, depth - 2}) {
            blocks.insert(blocks.begin(), {{x, 0, z}, {2, height, 2}, 0xFF60'6060});
        }
    }
    return blocks;
}

const std::map<std::string, Blocks>& blockModels() {
    static const std::map<std::string, Blocks> models{
        {"crate", {{{}, {16, 14, 12}}}},
        {"table", onLegs({{{0, 8, 0}, {24, 2, 14}}}, 24, 8, 14)},
        {"van",
         onLegs({{{0, 3, 0}, {38, 7, 14}, blockBlue}, {{12, 10, 0}, {26, 8, 14}}}, 38, 3, 14)},
        {"house", {{{}, {40, 26, 24}}, {{0, 26, 0}, {40, 3, 24}, blockRed}}},
        {"long wall", {{{}, {44, 22, 3}}}},
        {"tree", {{{8, 0, 6}, {4, 24, 4}}, {{0, 24, 0}, {20, 14, 16}, blockGreen}}},
    };
    return models;
}

struct SortScore {
    int wrong = 0;
    int all = 0;
};

/// Adds the pixels that a figure at one place shares with the art, and those that the verdict of
/// the shapes gets wrong beyond what the better of the two orders would.
void scorePlace(const BlockArt& art, const sortcore::Shape& fitted, Vec3 at, SortScore& score) {
    int inFront = 0;
    int behind = 0;
    for (int row = 0; row < testFigure.y + testFigure.z; ++row) {
        for (int x = 0; x < testFigure.x; ++x) {
            if (const auto depth = art.depthAt({at.x + x, -(at.y + at.z + row) - 1})) {
                ++(at.z + std::max(row - testFigure.y, 0) < *depth ? inFront : behind);
            }
        }
    }
    const auto verdict = compareShapes(sortcore::Shape::box({}, testFigure), {at}, fitted, {});
    score.wrong +=
        (verdict && verdict->firstInFront ? behind : inFront) - std::min(inFront, behind);
    score.all += inFront + behind;
}

/// Tries the figure all around the model, and on it where it is low.
double wrongShare(const BlockArt& art, const ShapeSpec& shape) {
    const sortcore::Shape fitted = buildShape(shape);
    SortScore score;
    for (int z = -24; z < 80; z += 2) {
        for (int x = -70; x < 90; x += 3) {
            const auto groundAt = [&](int dx, int dz) {
                return art.heightAt(x + dx, z + dz, testFigure.y);
            };
            const auto [low, high] = std::minmax({groundAt(0, 0), groundAt(4, 0), groundAt(7, 0),
                                                  groundAt(0, 2), groundAt(4, 2), groundAt(7, 2)});
            if (low == high && high < 20) {
                scorePlace(art, fitted, {x, high, z}, score);
            }
        }
    }
    EXPECT_GT(score.all, 0);
    return static_cast<double>(score.wrong) / score.all;
}

Proposal proposalFor(const BlockArt& art, View view) {
    return proposeShape(art.image(), art.topLeft(), {view}).value();
}

double wrongShareOf(const Blocks& blocks, View view) {
    const BlockArt art(blocks, view);
    return wrongShare(art, proposalFor(art, view).shape);
}

QImage drawn(QSize size, const std::function<void(QPainter&)>& draw) {
    QImage image = support::plainImage(size, 0);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    draw(painter);
    return image;
}

TEST(Proposals, SortAFigureRightAroundCommonPropsInEveryView) {
    for (const View view : {View::HeadOn, View::Oblique, View::Isometric, View::TopDown}) {
        for (const auto& [name, blocks] : blockModels()) {
            EXPECT_LT(wrongShareOf(blocks, view), 0.03)
                << name << " in view " << static_cast<int>(view);
        }
    }
}

TEST(Proposals, TheScoreNoticesACardInPlaceOfAHouse) {
    const BlockArt art(blockModels().at("house"), View::Isometric);
    const ShapeSpec card{.min = {art.topLeft().x(), 0, 0}, .size = {art.image().width(), 60, 0}};
    EXPECT_GT(wrongShare(art, card), 0.1);
}

TEST(Proposals, FollowInnerAndOuterCorners) {
    const Blocks inner{{{0, 0, 20}, {23, 30, 3}}, {{20, 0, 0}, {3, 30, 23}}};
    const Blocks outer{{{}, {23, 30, 3}}, {{}, {3, 30, 23}}};
    for (const Blocks& corner : {inner, outer}) {
        const BlockArt art(corner, View::Isometric);
        const ShapeSpec shape = proposalFor(art, View::Isometric).shape;
        EXPECT_LT(wrongShare(art, shape), 0.02);
        EXPECT_FALSE(buildShape(shape).topAt(0, 12)) << "the room between the walls is free";
    }
}

TEST(Proposals, ReadTheDepthOfHeadOnArtFromItsLitTop) {
    for (const int depth : {6, 14, 30}) {
        const BlockArt art({{{}, {30, 44 - depth, depth}}}, View::HeadOn);
        EXPECT_NEAR(proposalFor(art, View::HeadOn).shape.size.z, depth, 1);
    }
}

TEST(Proposals, GiveIsometricStairsTheirSlope) {
    Blocks stairs;
    for (int step = 0; step < 6; ++step) {
        stairs.push_back({{4 * step, 0, 0}, {4, 4 * step + 4, 16}});
    }
    const BlockArt art(stairs, View::Isometric);
    const sortcore::Shape fitted = buildShape(proposalFor(art, View::Isometric).shape);
    for (const int along : {3, 11, 21}) {
        const int x = along - 8;
        const int z = (along + 8) / 2;
        EXPECT_NEAR(fitted.topAt(x, z).value_or(-99), art.heightAt(x, z, 1), 4) << along;
    }
}

TEST(Proposals, FindHeadOnStairsThatRiseSidewaysOrAway) {
    Blocks sideways;
    Blocks away;
    for (int step = 0; step < 5; ++step) {
        sideways.push_back({{6 * step, 0, 0}, {6, 5 * step + 5, 10}});
        away.push_back({{0, 0, 4 * step}, {24, 5 * step + 5, 4}});
    }
    for (const auto& [blocks, rises] : {std::pair(sideways, ShapeSpec::Direction::Right),
                                        std::pair(away, ShapeSpec::Direction::Away)}) {
        const ShapeSpec shape = proposalFor(BlockArt(blocks, View::HeadOn), View::HeadOn).shape;
        EXPECT_EQ(shape.kind, ShapeSpec::Kind::Stairs);
        EXPECT_EQ(shape.rises, rises);
        EXPECT_EQ(shape.steps, 5);
    }
}

TEST(Proposals, DivideAnArchSoThatOneCanWalkThrough) {
    const Blocks arch{{{}, {5, 30, 4}}, {{25, 0, 0}, {5, 30, 4}}, {{0, 30, 0}, {30, 6, 4}}};
    for (const View view : {View::HeadOn, View::Isometric}) {
        const BlockArt art(arch, view);
        ImageCache images({{"arch", art.image()}});
        Prop prop{.parts = {{.art = {.image = "arch", .origin = -art.topLeft()}}}};
        ASSERT_TRUE(fitProp(prop, {view}, images, PartsToFit::All));
        ASSERT_EQ(prop.parts.size(), 3);
        EXPECT_NEAR(prop.parts[0].shape->min.y, 30, 2);
        const Appearance divided = Appearance::of(prop, {}, images);
        EXPECT_EQ(divided.picture(), art.image());
        const QPoint doorway = view == View::HeadOn ? QPoint(15, 2) : QPoint(13, 8);
        for (const std::size_t support : {1, 2}) {
            EXPECT_FALSE(divided.look.parts()[support].shape.topAt(doorway.x(), doorway.y()));
        }
    }
}

TEST(Proposals, LeaveOutAPaintedShadowOpaqueOrNot) {
    for (const QColor shadow : {QColor(20, 20, 40), QColor(0, 0, 0, 90)}) {
        const QImage post = drawn({60, 50}, [&](QPainter& painter) {
            painter.setBrush(shadow);
            painter.drawEllipse(4, 38, 56, 12);
            painter.fillRect(6, 0, 12, 44, QColor(200, 160, 90));
        });
        const sortcore::Box box = boundingBox(proposeShape(post, {0, -50}, {}).value().shape);
        EXPECT_EQ(box.min.x, 6);
        EXPECT_EQ(box.max.x, 18);
        EXPECT_EQ(box.min.z, 6);
    }
}

TEST(Proposals, DoNotTakeADarkWallForAShadow) {
    const BlockArt art({{{}, {50, 30, 30}, 0xFF70'7070}, {{-3, 8, 0}, {3, 4, 30}, blockRed}},
                       View::HeadOn);
    EXPECT_GE(boundingBox(proposalFor(art, View::HeadOn).shape).max.x, 50);
}

TEST(Proposals, LayRugsFlat) {
    const QImage round = drawn({80, 40}, [](QPainter& painter) {
        painter.setBrush(Qt::red);
        painter.drawEllipse(0, 0, 80, 40);
    });
    const QImage bordered = drawn({48, 32}, [](QPainter& painter) {
        painter.fillRect(0, 0, 48, 32, Qt::yellow);
        painter.fillRect(3, 3, 42, 26, Qt::darkRed);
        painter.fillRect(16, 12, 16, 8, Qt::cyan);
    });
    EXPECT_EQ(proposeShape(round, {}, {View::Isometric})->shape.size.y, 0);
    EXPECT_EQ(proposeShape(bordered, {}, {View::TopDown})->shape.size.y, 0);
}

TEST(Proposals, SinkAThickFloorTileWhoseOriginIsOnItsTop) {
    const BlockArt art({{{}, {32, 8, 32}}}, View::Isometric);
    const auto topWithOrigin = [&](int up) {
        return boundingBox(
                   proposeShape(art.image(), art.topLeft() + QPoint(0, up), {View::Isometric})
                       ->shape)
            .max.y;
    };
    EXPECT_NEAR(topWithOrigin(16), 8, 1);
    EXPECT_EQ(topWithOrigin(24), 0);
}

TEST(Proposals, TakeTheDepthOfPlainArtFromItsPivot) {
    const QImage plain = support::plainImage({20, 40}, blockRed);
    EXPECT_EQ(proposeShape(plain, {-10, -33}, {})->shape.size.z, 14);
}

TEST(Proposals, AreSurerOfAPlainSolidThanOfAGuess) {
    const BlockArt crate(blockModels().at("crate"), View::Isometric);
    EXPECT_GT(proposalFor(crate, View::Isometric).confidence, 80);
    EXPECT_LT(proposeShape(support::plainImage({20, 40}, blockRed), {}, {})->confidence, 50);
}

TEST(Proposals, GiveAShapeThatCanBeBuiltForAnyArt) {
    std::uint32_t noise = 1;
    for (int round = 0; round < 400; ++round) {
        const auto next = [&](int below) {
            return static_cast<int>((noise = noise * 1664525 + 1013904223) >> 8) % below;
        };
        const QImage art = drawn({1 + next(50), 1 + next(50)}, [&](QPainter& painter) {
            for (int blob = next(6); blob >= 0; --blob) {
                painter.setBrush(QColor(next(256), next(256), next(256), next(4) == 0 ? 90 : 255));
                painter.drawRoundedRect(next(30) - 5, next(30) - 5, 1 + next(40), 1 + next(40),
                                        next(20), next(20));
            }
        });
        ImageCache images({{"art", art}});
        const FitHints hints{static_cast<View>(round % 4)};
        Prop prop{.parts = {{.art = {.image = "art", .origin = {next(50), next(50)}}}}};
        fitProp(prop, hints, images, PartsToFit::All);
        EXPECT_TRUE(Appearance::of(prop, {}, images).isIntact() || !prop.parts[0].shape) << round;
        applyPreset(prop, static_cast<ShapePreset>(round % 5), hints, images);
        EXPECT_TRUE(Appearance::of(prop, {}, images).isIntact() || !prop.parts[0].shape) << round;
    }
}

} // namespace
} // namespace upstage
