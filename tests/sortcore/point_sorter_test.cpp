#include "benchmarks/linked_point_sorter.hpp"
#include "ranked_list.hpp"
#include "support/random.hpp"

#include <sortcore/point_sorter.hpp>

#include <gmock/gmock.h>

#include <array>
#include <numeric>

namespace sortcore {
namespace {

using testing::ElementsAre;

TEST(PointSorter, OrdersByDepthThenHeightThenInsertion) {
    PointSorter sorter;
    sorter.assign(std::vector<Vec3>{{0, 5, -3}, {9, -2, -3}, {0, 0, 7}, {4, 5, -3}});
    EXPECT_THAT(sorter.order(), ElementsAre(2, 1, 0, 3));
    sorter.move(2, {0, 5, -3});
    EXPECT_THAT(sorter.order(), ElementsAre(1, 0, 2, 3));
}

TEST(PointSorter, FindsAndRemovesById) {
    PointSorter sorter;
    sorter.insert(40, {1, -2, -3});
    EXPECT_THAT(sorter.find(40), testing::Optional(PointSorter::Depth{-2, -3}));
    EXPECT_THROW(sorter.insert(40, {}), std::invalid_argument);
    sorter.remove(40);
    EXPECT_EQ(sorter.find(40), std::nullopt);
    EXPECT_EQ(sorter.size(), 0U);
    EXPECT_THROW(sorter.remove(40), std::invalid_argument);
    EXPECT_THROW(sorter.move(7, {}), std::invalid_argument);
}

template <typename Sorter>
class EitherPointSorter : public testing::Test {};
using PointSorters = testing::Types<PointSorter, bench::LinkedPointSorter>;
TYPED_TEST_SUITE(EitherPointSorter, PointSorters);

TYPED_TEST(EitherPointSorter, MatchesAStableSortAfterRandomEdits) {
    support::Random random(9);
    const auto anywhere = [&] { return Vec3{0, random.between(-2, 2), random.between(-400, 400)}; };
    std::vector<Vec3> points(1500);
    std::ranges::generate(points, anywhere);
    std::vector<std::uint32_t> listed(points.size());
    std::iota(listed.begin(), listed.end(), 0U);
    TypeParam sorter;
    sorter.assign(points);

    for (int frame = 0; frame < 150; ++frame) {
        const int teleportPercent = random.pick(std::array{0, 3, 100});
        for (int edits = random.pick(std::array{1, 20, 2000}); edits > 0; --edits) {
            const std::uint32_t id = random.below(points.size());
            points[id] = random.chance(teleportPercent)
                             ? anywhere()
                             : points[id] + Vec3{0, 0, random.between(-2, 2)};
            if (const auto at = std::ranges::find(listed, id); at == listed.end()) {
                sorter.insert(id, points[id]);
                listed.push_back(id);
            } else if (random.chance(4)) {
                sorter.remove(id);
                listed.erase(at);
            } else {
                sorter.move(id, points[id]);
            }
        }
        auto expected = listed;
        std::ranges::stable_sort(expected, {},
                                 [&](auto id) { return std::pair(-points[id].z, points[id].y); });
        ASSERT_TRUE(std::ranges::equal(sorter.order(), expected)) << frame;
    }
}

class RankedListWork : public testing::Test {
protected:
    static constexpr std::uint32_t count = 50'000;

    template <typename Key>
    void setAll(Key key) {
        for (std::uint32_t id = 0; id < count; ++id) {
            list.set(id, {key(id), id});
        }
        ASSERT_TRUE(std::ranges::is_sorted(
            list.order(), [&](auto a, auto b) { return list.rankOf(a) < list.rankOf(b); }));
    }

    detail::RankedList list;
};

TEST_F(RankedListWork, ACrowdsSmallMovesTakeOneInsertionPass) {
    setAll([](std::uint64_t id) { return 10 * id; });
    setAll([](std::uint64_t id) { return 10 * id + id * 7919 % 40; });
    EXPECT_EQ(list.work().radixSorts, 1U);
    EXPECT_GT(list.work().shifts, 0U);
}

TEST_F(RankedListWork, AScrambledFrameChangesToRadixSort) {
    setAll([](std::uint64_t id) { return id; });
    setAll([](std::uint64_t id) { return count - id; });
    EXPECT_EQ(list.work().radixSorts, 2U);
    EXPECT_LT(list.work().shifts, 10U * count);
}

TEST(RadixSorter, IsStableOverAllBitsOfARank) {
    support::Random random(4);
    std::vector<detail::Rank> ranks(3000);
    for (detail::Rank& rank : ranks) {
        rank = {random.next() & 0x8000'0101'8000'0001U, random.next() & 0x8001'0000'8000'0100U};
    }
    std::vector<std::uint32_t> expected(ranks.size());
    std::iota(expected.begin(), expected.end(), 0U);
    std::ranges::stable_sort(expected, [&](auto a, auto b) { return ranks[a] < ranks[b]; });
    detail::RadixSorter sorter;
    EXPECT_TRUE(
        std::ranges::equal(sorter.sort(ranks), expected, {}, &detail::RadixSorter::Record::index));
}

} // namespace
} // namespace sortcore
