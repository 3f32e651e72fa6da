#include "fighter_look.hpp"
#include "scene_state.hpp"
#include "stage.hpp"
#include "support/heap.hpp"
#include "support/town.hpp"

#include <sortcore/point_sorter.hpp>

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using namespace support;

/// Counts the allocations of `frames` frames. As many frames run first, to let the buffers grow.
template <typename RunFrame>
std::size_t steadyAllocations(int frames, RunFrame runFrame) {
    std::size_t before = 0;
    for (int frame = 0; frame < 2 * frames; ++frame) {
        before = frame == frames ? heapUse().allocations : before;
        runFrame();
    }
    EXPECT_GT(before, 0U) << "allocations are not being counted";
    return heapUse().allocations - before;
}

TEST(Allocation, NoneInASteadyFrame) {
    const Town town = Town::mixed(3000, 5);
    for (const auto& [movers, frames] : {std::pair(30, 400), std::pair(3000, 4)}) {
        Scene scene;
        const auto handles = town.addTo(scene);
        const Handle hero = scene.add(fighterLook(), {{200, 0, 200}});
        scene.attach(scene.add(town.looks[0], {}), hero, 0);
        scene.pin(handles[0], handles[1]);
        Fidget fidget(town, 6);
        const std::size_t count = movers;
        std::size_t turn = 0;
        const auto frame = [&] {
            fidget.frame(count,
                         [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
            scene.setFrame(hero, ++turn % 2);
            scene.flip(hero, turn % 4 < 2);
            scene.order();
            scene.order({0, -600, 800, 0});
        };
        EXPECT_EQ(steadyAllocations(frames, frame), 0U);
        EXPECT_FALSE(scene.costlyComponents().empty());
    }
}

TEST(Allocation, NoneInASteadyFrameWithCutting) {
    const Town town = Town::scaffold(1500, 5);
    for (const auto& [movers, frames] : {std::pair(30, 200), std::pair(1500, 4)}) {
        Scene scene({.cutting = true});
        const auto handles = town.addTo(scene);
        Fidget fidget(town, 6);
        const std::size_t count = movers;
        std::size_t pieces = 0;
        const auto frame = [&] {
            fidget.frame(count,
                         [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
            pieces += scene.drawList().pieces.size();
            scene.drawList({0, -600, 800, 0});
        };
        EXPECT_EQ(steadyAllocations(frames, frame), 0U);
        EXPECT_GT(pieces, 0U);
    }
}

TEST(Allocation, NoneInASteadyFrameOfPoints) {
    const Town town = Town::mixed(3000, 5);
    PointSorter sorter;
    sorter.assign(std::vector<Vec3>(town.objects.size()));
    Fidget fidget(town, 6);
    std::size_t turn = 0;
    const auto frame = [&] {
        fidget.frame(++turn % 10 == 0 ? 3000 : 30,
                     [&](std::uint32_t id, Vec3 to) { sorter.move(id, to); });
        sorter.order();
    };
    EXPECT_EQ(steadyAllocations(100, frame), 0U);
}

TEST(Scale, TakesAtMost400BytesAnObject) {
    const Town town = Town::mixed(100'000, 1);
    const auto before = heapUse().liveBytes;
    Scene scene;
    const auto handles = town.addTo(scene);
    Fidget fidget(town, 2);
    for (const std::size_t movers : {0, 1000, 1000, 100'000, 1000}) {
        fidget.frame(movers, [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
        scene.order();
    }
    EXPECT_LE((heapUse().liveBytes - before) / 100'000, 400);
}

TEST(Scale, ASmallChangeIsRepairedLocally) {
    const Town town = Town::walled(20'000, 1);
    detail::SceneState scene({});
    for (const Town::Object& object : town.objects) {
        scene.objects().add(town.looks[object.look], object.placement);
    }
    scene.order();
    Fidget fidget(town, 2);
    std::size_t repaired = 0;
    for (int frame = 0; frame < 200; ++frame) {
        fidget.frame(10, [&](std::uint32_t index, Vec3 to) { scene.objects().move(index, to); });
        scene.order();
        repaired += scene.work().repaired;
    }
    EXPECT_EQ(scene.work().fullSorts, 1U);
    EXPECT_LT(repaired, 200U * 200);
}

constexpr int million = 1'000'000;

TEST(Scale, AChainOfAMillionOverflowsNoStack) {
    // Each overlaps the next, and all have the same point, so the search must go to the far end.
    const Look slat = lookOf(slantedWall(8, 8, 4));
    Scene scene;
    std::vector<Handle> handles;
    handles.reserve(million);
    for (int i = 0; i < million; ++i) {
        handles.push_back(scene.add(slat, {{-6 * i, 0, 0}}));
    }
    for (const int y : {0, 1}) {
        for (int i = 0; i < million; ++i) {
            scene.move(handles[i], {-6 * i, y, 0});
        }
        const auto order = scene.order();
        EXPECT_TRUE(
            std::equal(order.rbegin(), order.rend(), handles.begin(), handles.end(),
                       [](Sprite sprite, Handle handle) { return sprite.object == handle; }));
    }
}

TEST(Scale, ACycleOfAMillionPinsOverflowsNoStack) {
    const Look card = lookOf(block(8, 8, 0));
    Scene scene;
    const Handle first = scene.add(card, {});
    Handle last = first;
    for (int i = 1; i < million; ++i) {
        const Handle next = scene.add(card, {{3 * i, 0, i % 2}});
        scene.pin(std::exchange(last, next), next);
    }
    scene.pin(last, first);
    EXPECT_TRUE(std::ranges::is_sorted(scene.order()));
    ASSERT_EQ(scene.pinCycles().size(), 1U);
    EXPECT_EQ(scene.pinCycles().front().size(), std::size_t{million});
}

TEST(Scale, TwoThousandObjectsOnOneSpotStillSort) {
    Town town = Town::mixed(2000, 1);
    town.pileUp(2);
    Scene scene;
    town.addTo(scene);
    std::vector<Sprite> order(scene.order().begin(), scene.order().end());
    std::ranges::sort(order);
    EXPECT_EQ(std::unique(order.begin(), order.end()) - order.begin(), 2000);
    ASSERT_FALSE(scene.costlyComponents().empty());
    EXPECT_EQ(scene.cycles(scene.costlyComponents().front(), 3).size(), 3U);
}

} // namespace
} // namespace sortcore
