#include "editor/audit/audit_fixture.hpp"

#include "model/step.hpp"
#include "scene/painting.hpp"
#include "support/random.hpp"
#include "walk/walk.hpp"

#include <sortcore/collision/spans.hpp>

#include <numeric>

// These tests compare the audit with where a walker really goes, and with what a render shows.
namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

class AuditReach : public AuditedYard {
protected:
    using Ranges = std::vector<std::pair<int, int>>;

    /// Returns the floor and the top of each height range, by x and z.
    QHash<QPoint, Ranges> reached() {
        open(draft);
        QHash<QPoint, Ranges> ranges;
        forEachReachedChunk(
            {"hero"}, [&](const audit::AuditInput&, const audit::ReachableHeights& heights) {
                const QRect area = heights.area();
                for (int index = 0; index < area.width() * area.height(); ++index) {
                    const QPoint point =
                        area.topLeft() + QPoint(index % area.width(), index / area.width());
                    for (const audit::HeightRange range : heights.rangesAt(point)) {
                        ranges[point].emplace_back(range.floor, range.top);
                    }
                }
            });
        return ranges;
    }

    /// Adds solids that intersect neither the hero nor each other. Some are in the air.
    void scatter(support::Random& random, int count, int spread) {
        const std::array shapes{pen(18, 4, 9),
                                support::cylinder(10, 7, 6),
                                support::slantedWall(8, 9, 2, 2),
                                support::stairs(8, 3, 2, 3),
                                support::block(14, 2, 3),
                                support::isometricBox(4, 6, 10),
                                support::ramp(12, 8, 5)};
        std::vector<std::pair<sortcore::Shape, Placement>> placed{
            {support::block(6, 12, 2), {draft.layers.front().objects.front().at}}};
        while (std::ssize(placed) <= count) {
            const sortcore::Shape& shape = random.pick(shapes);
            const Placement at{{random.between(-spread, spread),
                                random.chance(30) ? random.between(3, 16) : 0,
                                random.between(-spread, spread) / 2}};
            if (std::ranges::none_of(placed, [&](const auto& other) {
                    const auto blocked =
                        sortcore::blockedSpanOf(shape, at, other.first, other.second);
                    return blocked && blocked->low < 0 && blocked->high > 0;
                })) {
                put("solid-" + QString::number(placed.size()), shape, at.position);
                placed.emplace_back(shape, at);
            }
        }
    }

    qint64 wrongPixelsAt(const Placement& placement) const {
        Object hero = object("hero");
        hero.at = placement.position;
        hero.flipX = placement.flipX;
        document().commit("Move", {edit::ChangeObjects{{hero}}}, "move");
        const QRect area(-34, -48, 68, 66);
        return differenceOf(renderLevel(scene(), area), renderByDepth(scene(), area), 1).pixels;
    }
};

TEST_F(AuditReach, AJumpGetsOnToWhatIsAsHighAndNoHigher) {
    put("low", support::block(10, 12, 10), {-20, 0, 0});
    put("high", support::block(10, 13, 10), {40, 0, 0});
    const auto ranges = reached();
    EXPECT_THAT(ranges.value({-50, -30}), ElementsAre(Pair(0, 12)));
    EXPECT_THAT(ranges.value({-20, 0}), ElementsAre(Pair(12, 24)));
    EXPECT_THAT(ranges.value({40, 0}), IsEmpty());
    // The last point that it can stand on is x = -13. It keeps its height for 12 more, then sinks.
    EXPECT_THAT(ranges.value({-1, 0}), ElementsAre(Pair(0, 24)));
    EXPECT_THAT(ranges.value({1, 0}), ElementsAre(Pair(0, 20)));
}

TEST_F(AuditReach, AJumpFromALedgeReachesWhatIsTooHighFromTheGround) {
    put("low", support::block(10, 12, 10), {-20, 0, 0});
    put("near", support::block(10, 22, 10), {4, 0, 0});
    put("far", support::block(10, 30, 10), {54, 0, 0});
    const auto ranges = reached();
    EXPECT_THAT(ranges.value({4, 0}), ElementsAre(Pair(22, 34)));
    EXPECT_THAT(ranges.value({54, 0}), IsEmpty());
}

TEST_F(AuditReach, StairsNeedNoJumpAndALintelIsACeiling) {
    draft.settings.walk.jump = 0;
    put("stairs", support::stairs(10, 5, 3, 4));
    put("ledge", support::block(10, 4, 10), {-30, 0, 0});
    EXPECT_THAT(reached().value({0, 8}), ElementsAre(Pair(15, 15)));
    EXPECT_THAT(reached().value({-30, 0}), IsEmpty());

    draft.settings.walk.jump.reset();
    put("lintel", support::block(10, 30, 10), {40, 17, -25});
    EXPECT_THAT(reached().value({40, -25}), ElementsAre(Pair(0, 5)));
}

TEST_F(AuditReach, OpenGroundJoinsWhatIsFarApartButNotWhatIsWalledIn) {
    draft.settings.walk.area = QRect(-1'000, -5'000'000, 9'000'000, 6'000'000);
    put("yard", pen(400, 20, 400), {500, 0, 500});
    put("inside", support::block(10, 5, 10), {500, 0, 500});
    put("outpost", support::block(10, 5, 10), {8'000'000, 0, 4'000'000});
    auto ranges = reached();
    EXPECT_THAT(ranges.value({8'000'000, 4'000'000}), ElementsAre(Pair(5, 17)));
    EXPECT_THAT(ranges.value({500, 500}), IsEmpty());

    draft.layers.front().objects.front().at = {390, 0, 500};
    ranges = reached();
    EXPECT_THAT(ranges.value({8'000'000, 4'000'000}), IsEmpty());
    EXPECT_THAT(ranges.value({500, 500}), ElementsAre(Pair(5, 17)));
}

TEST_F(AuditReach, AnActorInsideAWallStartsBesideIt) {
    put("tower", support::block(10, 60, 10), {-48, 0, -30});
    const auto ranges = reached();
    EXPECT_THAT(ranges.value({-48, -30}), IsEmpty());
    EXPECT_THAT(ranges.value({-30, -30}), ElementsAre(Pair(0, 12)));
}

TEST_F(AuditReach, AWalkerGetsNowhereThatTheAuditDoesNotTry) {
    for (int seed = 1; seed <= 4; ++seed) {
        support::Random random(seed);
        startAfresh();
        draft.settings.walk.area = QRect(-32, -18, 64, 36);
        draft.layers.front().objects.front().at = {-30, 0, -16};
        scatter(random, 12, 24);
        const auto ranges = reached();
        Walk walk(document(), scene(), "hero");
        Intent intent;
        int highest = 0;
        for (int tick = 0; tick < 6'000; ++tick) {
            if (random.chance(4)) {
                intent = {random.between(-1, 1), random.between(-1, 1)};
            }
            intent.jump = random.chance(5);
            walk.tick(intent);
            const Vec3 at = object("hero").at;
            highest = std::max(highest, at.y);
            ASSERT_TRUE(std::ranges::any_of(
                ranges.value({at.x, at.z}),
                [&](auto range) { return range.first <= at.y && at.y <= range.second; }))
                << "seed " << seed << " at " << at;
        }
        EXPECT_GT(highest, 12) << "it never jumped from a prop";
    }
}

TEST_F(AuditReach, AgreesWithASortAndARenderAtEveryPosition) {
    std::map<GlitchKind, int> kinds;
    for (int seed = 1, levels = 0; levels < 4; ++seed) {
        support::Random random(seed);
        startAfresh();
        draft.settings.walk = {.jump = 4, .area = QRect(-16, -9, 32, 18)};
        draft.layers.front().objects.front().at = {-16, 0, -8};
        scatter(random, 7, 13);
        open(draft);
        // Cycles are rare, so every second level must be one in which the audit finds a cycle.
        const auto hasCycle = [&] {
            return std::ranges::count(auditedAgain({.actor = "hero", .minPixels = 1}).findings,
                                      GlitchKind::Cycle, &audit::Finding::kind) > 0;
        };
        ASSERT_LT(seed, 1000);
        if ((levels % 2 == 1 && !hasCycle()) || wrongPixelsAt({{900, 0, 0}}) > 0) {
            continue;
        }
        ++levels;
        open(draft);
        forEachReachedChunk(
            {.actor = "hero", .minPixels = 1},
            [&](const audit::AuditInput& input, const audit::ReachableHeights& heights) {
                audit::DepthImageCache depthImages;
                const audit::SceneCopy copy = input.copyAround(input.sweptArea(*heights.bounds()));
                std::map<std::tuple<int, int, int>, std::vector<int>> heats;
                for (const audit::Finding& finding :
                     scanChunk(input, heights, copy, depthImages).findings) {
                    ++kinds[finding.kind];
                    for (const audit::HeatPoint& heat : finding.kind == GlitchKind::Pop
                                                            ? std::vector<audit::HeatPoint>()
                                                            : finding.heat) {
                        heats[{heat.at.x, heat.at.y, heat.at.z}].push_back(heat.pixels);
                    }
                }
                const QRect area = heights.area() & input.ground();
                for (int index = 0; index < area.width() * area.height(); ++index) {
                    const int x = area.x() + index % area.width();
                    const int z = area.y() + index / area.width();
                    for (const audit::HeightRange range : heights.rangesAt({x, z})) {
                        qint64 worst = 0;
                        for (int y = range.floor; y <= range.top; ++y) {
                            worst = std::max({worst, wrongPixelsAt({{x, y, z}, false}),
                                              wrongPixelsAt({{x, y, z}, true})});
                        }
                        // Several causes may show in one picture, on the same pixels or on
                        // different ones.
                        const std::vector<int>& causes = heats[{x, range.floor, z}];
                        ASSERT_GE(worst, causes.empty() ? 0 : std::ranges::max(causes))
                            << "seed " << seed << " at " << Vec3{x, range.floor, z};
                        ASSERT_LE(worst, std::accumulate(causes.begin(), causes.end(), 0))
                            << "seed " << seed << " at " << Vec3{x, range.floor, z};
                    }
                }
            });
    }
    EXPECT_GT(kinds[GlitchKind::Cycle], 0);
    EXPECT_GT(kinds[GlitchKind::Unsortable], 0);
}

} // namespace
} // namespace upstage
