
#include "scene_state.hpp"

#include "support/solids.hpp"
#include "support/town.hpp"

#include <sortcore/compare.hpp>
#include <sortcore/depth_buffer.hpp>

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace sortcore {
namespace {

using support::block;
using support::lookOf;

/// A scene that cuts, and that can tell what is drawn on each pixel.
class CutScene : public Scene {
public:
    /// The objects that are drawn on each pixel, back to front.
    using Layers = std::map<std::pair<int, int>, std::vector<Handle>>;

    CutScene() : Scene({.cutting = true}) {}

    Handle put(const Look& look, const Placement& placement) {
        const Handle handle = add(look, placement);
        looks_.insert_or_assign(handle, look);
        return handle;
    }

    Layers layers(const Rect& viewport = everywhere) {
        const DrawList list = viewport == everywhere ? drawList() : drawList(viewport);
        Layers found;
        for (std::size_t entry = 0; entry < list.sprites.size(); ++entry) {
            const auto [object, part] = list.sprites[entry];
            const Mask& mask = looks_.at(object).parts()[part].mask;
            const Placement at = placement(object);
            const Vec2 origin = project(at.position);
            const Piece* piece = list.pieceAt(entry);
            const Rect area = mask.bounds().placed(at).intersected(viewport).intersected(
                piece != nullptr ? piece->area : everywhere);
            for (int y = area.top; y < area.bottom; ++y) {
                for (int x = area.left; x < area.right; ++x) {
                    if (mask.covers({at.flipX ? origin.x - 1 - x : x - origin.x, y - origin.y})) {
                        found[{x, y}].push_back(object);
                    }
                }
            }
        }
        return found;
    }

    /// Returns what `layers` does without cutting.
    Layers wholeLayers() {
        setCutting(false);
        Layers found = layers();
        setCutting(true);
        return found;
    }

    /// Sorts the objects on each pixel by depth. Their art must be the outline of their solids.
    Layers byDepth(Layers found) const {
        for (auto& entry : found) {
            std::ranges::stable_sort(entry.second, std::greater(), [&](Handle object) {
                return surfaceDepth(shapeOf(object), placement(object),
                                    {entry.first.first, entry.first.second});
            });
        }
        return found;
    }

    const Shape& shapeOf(Handle object) const { return looks_.at(object).parts().front().shape; }

    bool isClear(const Shape& shape, const Placement& at, Handle ignored = {}) const {
        return std::ranges::none_of(looks_, [&](const auto& entry) {
            return entry.first != ignored && contains(entry.first) &&
                   solidsOverlap(shape, at, shapeOf(entry.first), placement(entry.first));
        });
    }

    std::set<Handle> cutObjects() {
        const DrawList list = drawList();
        std::set<Handle> cut;
        for (const Piece& piece : list.pieces) {
            cut.insert(list.sprites[piece.entry].object);
        }
        return cut;
    }

    std::size_t droppedEdgeCount() {
        std::size_t count = 0;
        for (const ComponentId component : costlyComponents()) {
            count += droppedEdges(component).size();
        }
        return count;
    }

private:
    std::map<Handle, Look> looks_;
};

int differingPixels(const CutScene::Layers& a, const CutScene::Layers& b) {
    return static_cast<int>(std::ranges::count_if(a, [&](const auto& entry) {
        return !b.contains(entry.first) || b.at(entry.first) != entry.second;
    }));
}

/// Returns the pixels on which `front` is drawn over `behind`.
std::set<std::pair<int, int>> pixelsOver(const CutScene::Layers& layers, Handle front,
                                         Handle behind) {
    std::set<std::pair<int, int>> pixels;
    for (const auto& [pixel, objects] : layers) {
        const auto under = std::ranges::find(objects, behind);
        if (std::find(under, objects.end(), front) != objects.end()) {
            pixels.insert(pixel);
        }
    }
    return pixels;
}

/// A ring of wall around a thin floor.
Shape penShape(int side = 40, int height = 14) {
    return support::heightmap(side, side, [=](int x, int z) {
        return std::min({x, z, side - 1 - x, side - 1 - z}) < 3 ? height : 1;
    });
}

Look withRole(const Shape& shape, const Mask& mask, Role role) {
    return Look({{shape, mask}}, {}, {}, role);
}

class Cutting : public testing::Test {
protected:
    Handle putPen() { return scene.put(lookOf(penShape()), {}); }
    Handle putFighter(Vec3 position = {0, 1, -10}) {
        const Shape body = block(10, 40, 4);
        return scene.put(withRole(body, support::outlineOf(body), Role::Character), {position});
    }

    CutScene scene;
};

TEST_F(Cutting, AFighterInAPenIsBetweenItsWalls) {
    const Handle fighter = putFighter();
    const Handle pen = putPen();
    const CutScene::Layers whole = scene.wholeLayers();
    const int wrong = differingPixels(whole, scene.byDepth(whole));
    EXPECT_EQ(wrong, 10 * 8);
    EXPECT_EQ(scene.layers(), scene.byDepth(whole));
    EXPECT_THAT(scene.cutObjects(), testing::ElementsAre(pen));
    EXPECT_LE(scene.drawList().sprites.size(), 6U);
    EXPECT_EQ(scene.order().size(), 2U);

    const Explanation why = scene.explain({fighter}, {pen});
    EXPECT_EQ(why.reversedPixels, wrong);
    EXPECT_TRUE(why.secondIsCut && !why.firstIsCut);
    EXPECT_TRUE(hideEachOther(scene.shapeOf(fighter), scene.placement(fighter), penShape(), {}));
}

TEST_F(Cutting, AnObjectThatMustStayWholeHasItsNeighbourCut) {
    const Handle pen = putPen();
    const Handle post = scene.put(lookOf(block(10, 40, 4)), {{0, 1, -10}});
    const CutScene::Layers right = scene.byDepth(scene.wholeLayers());
    scene.keepWhole(pen, true);
    EXPECT_THAT(scene.cutObjects(), testing::ElementsAre(post));
    EXPECT_EQ(scene.layers(), right);
    scene.keepWhole(post, true);
    EXPECT_THAT(scene.cutObjects(), testing::IsEmpty());
}

TEST_F(Cutting, APinWins) {
    const Handle pen = putPen();
    scene.pin(putFighter(), pen);
    EXPECT_THAT(scene.cutObjects(), testing::IsEmpty());
}

TEST_F(Cutting, SolidsThatPassThroughEachOtherStayWhole) {
    putPen();
    const Handle post = scene.put(lookOf(block(10, 40, 4)), {{0, 1, -17}});
    EXPECT_THAT(scene.cutObjects(), testing::IsEmpty());
    scene.move(post, {0, 1, -15});
    EXPECT_THAT(scene.cutObjects(), testing::SizeIs(1));
}

TEST_F(Cutting, NothingComesBetweenAHolderAndWhatItHolds) {
    const Handle pen = putPen();
    const Shape body = block(10, 40, 4);
    const Handle holder =
        scene.put(Look({{body, support::outlineOf(body)}}, {{}}, {{{{6, 2, 0}}}}, Role::Character),
                  {{0, 1, -10}});
    const Handle load = scene.put(lookOf(block(10, 20, 2)), {});
    scene.attach(load, holder, 0);
    const CutScene::Layers layers = scene.layers();
    EXPECT_THAT(layers.at({3, 6}), testing::ElementsAre(holder, load, pen));
    EXPECT_THAT(layers.at({9, 6}), testing::ElementsAre(load, pen));
    EXPECT_THAT(layers.at({3, -5}), testing::ElementsAre(pen, holder, load));
}

TEST_F(Cutting, ArtOutsideItsShapeGoesWithTheNearestPartOfTheShape) {
    const Handle pen = putPen();
    const Handle fighter =
        scene.put(withRole(block(10, 40, 4), Mask::filled({-12, -50, 12, 5}), Role::Character),
                  {{0, 1, -10}});
    // The top of the near wall begins at row 3.
    const auto hidden = pixelsOver(scene.layers(), pen, fighter);
    EXPECT_EQ(hidden.size(), 24U * 11);
    EXPECT_TRUE(std::ranges::all_of(hidden, [](auto pixel) { return pixel.second >= 3; }));
}

TEST_F(Cutting, AnArmDoesNotSinkIntoASlantedWall) {
    // A low wall runs in front of the fighter, and a high one comes nearer toward the right.
    const Handle walls = scene.put(
        lookOf(support::heightmap(
            60, 60, [](int x, int z) { return z < 2                      ? 24
                                              : std::abs(x + z - 60) < 2 ? 70
                                                                         : 0; })),
        {});
    const Handle fighter = scene.put(
        withRole(block(6, 40, 2), Mask::filled({-3, -40, 20, 0}), Role::Character), {{6, 0, -14}});
    const auto hidden = pixelsOver(scene.layers(), walls, fighter);
    EXPECT_FALSE(hidden.empty());
    EXPECT_EQ(std::ranges::count_if(hidden, [](auto pixel) { return pixel.second < -4; }), 0);
}

TEST_F(Cutting, ARoughShapeGivesASmoothEdgeAcrossAFighter) {
    support::Random random(4);
    std::vector<int> noise(40);
    std::ranges::generate(noise, [&] { return random.between(-2, 2); });
    const Shape rough = support::heightmap(
        40, 40, [&](int x, int z) { return z < 3 || z > 36 ? 16 + noise[x] : 1; });
    const Shape body = block(24, 40, 4);
    const Handle fighter =
        scene.put(withRole(body, support::outlineOf(body), Role::Character), {{0, 1, -10}});
    // Returns how far the edge goes up and down on its way across the fighter.
    const auto raggedness = [&](const Mask& art) {
        const Handle walls = scene.put(Look(rough, art), {});
        std::map<int, int> heights;
        for (const auto& [x, y] : pixelsOver(scene.layers(), walls, fighter)) {
            ++heights[x];
        }
        scene.remove(walls);
        int total = 0;
        for (int x = -11; x < 12; ++x) {
            total += std::abs(heights.at(x) - heights.at(x - 1));
        }
        return total;
    };
    EXPECT_LE(raggedness(support::outlineOf(penShape(40, 16))), 3);
    // Here the art is ragged itself, so the edge must follow it.
    EXPECT_GT(raggedness(support::outlineOf(rough)), 25);
}

TEST_F(Cutting, AMovedPieceDoesNotBiteIntoAShadow) {
    // The fighter reaches only the slanted near wall, so a plain rectangle around that would take
    // floor too.
    const Handle pen =
        scene.put(lookOf(support::heightmap(
                      40, 40, [](int x, int z) { return std::abs(2 * z - x) < 4 ? 12 : 1; })),
                  {});
    const Shape body = support::isometricBox(8, 40, 8);
    const Handle fighter =
        scene.put(withRole(body, support::outlineOf(body), Role::Character), {{0, 1, 0}});
    const Handle shadow = scene.put(
        withRole(block(30, 0, 16), Mask::filled({-15, -8, 15, 8}), Role::Shadow), {{0, 1, 0}});
    scene.pin(pen, shadow);
    const CutScene::Layers whole = scene.wholeLayers();
    const CutScene::Layers cut = scene.layers();
    ASSERT_GT(differingPixels(whole, cut), 0);
    for (const auto& [pixel, objects] : whole) {
        if (std::ranges::count(objects, fighter) == 0) {
            ASSERT_EQ(cut.at(pixel), objects);
        }
    }
}

TEST_F(Cutting, ACycleThatCutsResolveIsNotReported) {
    const support::Town town = support::Town::scaffold(600, 3);
    for (const auto& object : town.objects) {
        scene.put(town.looks[object.look], object.placement);
    }
    ASSERT_FALSE(scene.costlyComponents().empty());
    EXPECT_EQ(scene.droppedEdgeCount(), 0U);
    scene.setCutting(false);
    EXPECT_GT(scene.droppedEdgeCount(), 0U);
}

TEST_F(Cutting, ACycleThroughAPinIsCutUnlessItClosesOnOnePixel) {
    const auto card = [&](int x, int y, int z) {
        return scene.put(Look(block(20, 20, 0), Mask::filled({-10, -20, 10, 0})), {{x, y - z, z}});
    };
    const Handle north = card(0, 15, 3);
    const Handle east = card(15, 0, 2);
    const Handle south = card(0, -15, 1);
    const Handle west = card(-15, 0, 0);
    scene.pin(west, north);
    const CutScene::Layers layers = scene.layers();
    for (const auto& [front, behind] :
         {std::pair(east, north), {south, east}, {west, south}, {north, west}}) {
        EXPECT_EQ(pixelsOver(layers, front, behind).size(), 5U * 5);
    }
    EXPECT_EQ(scene.droppedEdgeCount(), 0U);

    // A cut would now show the outline of a sprite that is hidden.
    scene.remove(south);
    scene.move(east, {2, 4, 2});
    EXPECT_THAT(scene.cutObjects(), testing::IsEmpty());
    EXPECT_EQ(scene.droppedEdgeCount(), 1U);
    scene.validate();
}

class CuttingAtRandom : public testing::TestWithParam<int> {};

TEST_P(CuttingAtRandom, EveryPixelIsInTheOrderOfDepthAfterEveryEdit) {
    support::Random random(GetParam());
    std::vector<Look> looks;
    for (const Shape& shape :
         {penShape(22, 9), block(5, 24, 3), support::isometricBox(4, 3, 30),
          support::isometricBox(30, 3, 4), support::isometricBox(4, 30, 4),
          support::stairs(12, 4, 4, 3), block(4, 3, 26), support::heightmap(14, 14, [&](int, int) {
              return random.chance(12) ? random.between(1, 20) : 0;
          })}) {
        looks.push_back(lookOf(shape));
    }
    CutScene scene;
    std::vector<Handle> objects;
    const auto edit = [&](bool adds) {
        const Look& look = looks[random.below(looks.size())];
        const Handle object = adds ? Handle() : objects[random.below(objects.size())];
        Placement at{{random.between(0, 70), random.between(0, 20), random.between(0, 50)},
                     random.chance(50)};
        if (!adds && random.chance(70)) {
            at.position = scene.placement(object).position +
                          Vec3{random.between(-3, 3), random.between(-2, 2), random.between(-3, 3)};
        }
        if (!scene.isClear(adds ? look.parts().front().shape : scene.shapeOf(object), at, object)) {
            return;
        }
        if (adds) {
            objects.push_back(scene.put(look, at));
        } else if (random.chance(10)) {
            scene.remove(object);
            std::erase(objects, object);
        } else {
            scene.move(object, at.position);
            scene.flip(object, at.flipX);
        }
    };
    while (objects.size() < 90) {
        edit(true);
    }
    std::size_t pieces = 0;
    for (int step = 0; step < 25; ++step) {
        for (int count = random.between(1, step % 8 == 7 ? 30 : 4); count > 0; --count) {
            edit(random.chance(15));
        }
        const CutScene::Layers all = scene.layers();
        ASSERT_EQ(differingPixels(all, scene.byDepth(all)), 0) << "in step " << step;
        pieces += scene.drawList().pieces.size();
        scene.validate();
        EXPECT_EQ(scene.droppedEdgeCount(), 0U);
        const int left = random.between(0, 50);
        const int top = random.between(-70, -20);
        ASSERT_EQ(differingPixels(scene.layers({left, top, left + 25, top + 25}), all), 0);
        if (step % 12 == 0) {
            ASSERT_EQ(scene.byDepth(scene.wholeLayers()), all);
        }
    }
    EXPECT_GT(pieces, 100U);
}

INSTANTIATE_TEST_SUITE_P(Seeds, CuttingAtRandom, testing::Range(1, 11));

TEST(CuttingAtScale, AfterAnyEditsThePictureIsThatOfANewScene) {
    support::Town town = support::Town::scaffold(250, 2);
    support::Random random(3);
    std::vector<std::pair<std::size_t, std::size_t>> pins;
    const auto fill = [&](CutScene& scene) {
        std::vector<Handle> handles;
        handles.reserve(town.objects.size());
        for (const auto& object : town.objects) {
            handles.push_back(scene.put(town.looks[object.look], object.placement));
        }
        for (const auto& [behind, front] : pins) {
            scene.pin(handles[behind], handles[front]);
        }
        return handles;
    };
    // The objects crowd together, so that many pass through each other.
    for (auto& object : town.objects) {
        object.placement.position.x /= 3;
    }
    CutScene scene;
    const std::vector<Handle> handles = fill(scene);
    const Rect view{40, -300, 140, -200};
    std::size_t pieces = 0;
    for (int step = 0; step < 20; ++step) {
        for (int count = 0; count < 6; ++count) {
            const std::size_t index = random.below(handles.size());
            Vec3& position = town.objects[index].placement.position;
            position = position + Vec3{random.between(-9, 9), 0, random.between(-9, 9)};
            scene.move(handles[index], position);
        }
        const auto [behind, front] = pins.emplace_back(random.below(125), 125 + random.below(125));
        scene.pin(handles[behind], handles[front]);
        CutScene fresh;
        fill(fresh);
        pieces += fresh.drawList().pieces.size();
        ASSERT_EQ(differingPixels(scene.layers(view), fresh.layers({0, -400, 200, -100})), 0)
            << "in step " << step;
        scene.validate();
    }
    EXPECT_GT(pieces, 100U);
}

TEST(CuttingAtScale, FewSpritesAreCutAndFewerAgainInAFrame) {
    const support::Town town = support::Town::scaffold(10'000, 1);
    detail::SceneState scene({.cutting = true});
    for (const auto& object : town.objects) {
        scene.objects().add(town.looks[object.look], object.placement);
    }
    EXPECT_LT(scene.drawList().sprites.size(), 11'000U);
    const std::size_t owners = scene.work().cutAnew;
    EXPECT_GT(owners, 30U);
    support::Fidget fidget(town, 2);
    std::size_t again = 0;
    for (int frame = 0; frame < 20; ++frame) {
        fidget.frame(10, [&](std::uint32_t index, Vec3 to) { scene.objects().move(index, to); });
        scene.drawList();
        again += scene.work().cutAnew;
    }
    EXPECT_LT(again, owners);
}

} // namespace
} // namespace sortcore
