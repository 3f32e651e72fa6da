#include "audit/detect/chunk_scan.hpp"

#include "audit/detect/glitch_collector.hpp"
#include "audit/detect/overlap_finder.hpp"
#include "audit/reach/samples.hpp"

#include <algorithm>
#include <utility>

namespace upstage::audit {
namespace {

/// A part of an overlap's range of heights, including both ends.
struct Interval {
    const ActorOverlap* overlap = nullptr;
    int low = 0;
    int high = 0;

    bool contains(int y) const { return low <= y && y <= high; }
};

class ChunkScanner {
public:
    ChunkScanner(const AuditInput& input, const ReachableHeights& heights, const SceneCopy& copy,
                 DepthImageCache& depthImages)
        : input_(input), heights_(heights), bounds_(heights.bounds().value()),
          minPixels_(input.options().minPixels), stride_(input.stride()), scene_(copy, depthImages),
          overlaps_(scene_, fromQRect(input.sweptArea(bounds_))), detector_(scene_, minPixels_),
          collector_(scene_) {}

    ChunkResult run() {
        const QRect ground(QPoint(bounds_.min.x, bounds_.min.z),
                           QPoint(bounds_.max.x, bounds_.max.z));
        std::optional<int> row;
        forEachSample(heights_, ground, stride_, [&](const Sample& sample) {
            if (const int z = sample.block.top(); std::exchange(row, z) != z) {
                overlaps_.narrowTo(fromQRect(
                    input_.sweptArea({{bounds_.min.x, bounds_.min.y, z},
                                      {bounds_.max.x, bounds_.max.y, sample.block.bottom()}})));
            }
            for (const bool flipX : {false, true}) {
                scanPoint(sample.point, sample.range, flipX);
                if (stride_ > 1) {
                    scanOrderChange(sample, {1, 0}, flipX);
                    scanOrderChange(sample, {0, 1}, flipX);
                }
            }
            collector_.finishPoint(sample.floors);
        });
        return {collector_.findings(), countPositions(ground)};
    }

private:
    qint64 countPositions(const QRect& ground) const {
        qint64 positions = 0;
        for (int z = ground.top(); z <= ground.bottom(); ++z) {
            for (int x = ground.left(); x <= ground.right(); ++x) {
                for (const HeightRange range : heights_.rangesAt({x, z})) {
                    positions += 2 * (range.top - range.floor + 1);
                }
            }
        }
        return positions;
    }

    void scanPoint(QPoint point, HeightRange range, bool flipX) {
        pose_.placement = {{point.x(), range.floor, point.y()}, flipX};
        pose_.floor = range.floor;
        scanColumn(overlaps_.overlapsAt(point, range, flipX));
    }

    /// A pop happens on a line one pixel wide. This looks for such a line between a sample and the
    /// next block, and checks the floor on both sides of it.
    void scanOrderChange(const Sample& sample, QPoint direction, bool flipX) {
        const HeightRange floor{sample.range.floor, sample.range.floor};
        const std::vector<ActorOverlap> here = overlaps_.overlapsAt(sample.point, floor, flipX);
        const auto differsAt = [&](QPoint point) {
            const auto isSwapped = [](const ActorOverlap& a, const ActorOverlap& b) {
                return a.member == b.member && a.scenery == b.scenery && a.inFront != b.inFront;
            };
            const std::vector<ActorOverlap>& there = overlaps_.overlapsAt(point, floor, flipX);
            return std::ranges::find_first_of(here, there, isSwapped) != here.end();
        };
        const int length =
            1 + QPoint::dotProduct(sample.block.bottomRight() - sample.point, direction);
        if (here.empty() || !differsAt(sample.point + direction * length)) {
            return;
        }
        QPoint after = sample.point + direction;
        while (!differsAt(after)) {
            after += direction;
        }
        for (const QPoint point : {after - direction, after}) {
            const std::span<const HeightRange> ranges = heights_.rangesAt(point);
            if (sample.block.contains(point) &&
                std::ranges::find(ranges, floor.floor, &HeightRange::floor) != ranges.end()) {
                scanPoint(point, floor, flipX);
            }
        }
    }

    const SortNode& memberOf(const ActorOverlap& overlap) const {
        return overlaps_.actorGroup(pose_.placement.flipX)[overlap.member];
    }
    const SortNode& sceneryOf(const ActorOverlap& overlap) const {
        return overlaps_.scenery()[overlap.scenery];
    }

    /// Checks the heights over the current point, in the current facing.
    void scanColumn(const std::vector<ActorOverlap>& overlaps) {
        candidates_.clear();
        for (const ActorOverlap& overlap : overlaps) {
            const LocalSprite& scenery = sceneryOf(overlap).leaderSprite();
            if (!overlap.pinned && memberOf(overlap).leaderSprite().rigid && scenery.rigid &&
                scenery.shown) {
                if (overlap.mayBeWrong) {
                    candidates_.push_back({&overlap, overlap.low, overlap.high});
                } else if (overlap.low == pose_.floor && mayShowMisfit(overlap)) {
                    candidates_.push_back({&overlap, overlap.low, overlap.low});
                }
            }
        }
        findPossibleCycles(overlaps);
        int low = sortcore::openSky;
        int high = -sortcore::openSky;
        for (const std::vector<Interval>* list : {&candidates_, &outgoing_}) {
            for (const Interval& interval : *list) {
                low = std::min(low, interval.low);
                high = std::max(high, interval.high);
            }
        }
        for (int y = low; y <= high; y += stride_) {
            pose_.placement.position.y = y;
            pose_.steps.clear();
            if (pose_.standing()) {
                heights_.findSteps(pose_.placement.position, pose_.steps);
            }
            if (mayWorsenCycle() || std::ranges::any_of(candidates_, [&](const Interval& one) {
                    return one.contains(y) && mayWorsenPair(*one.overlap);
                })) {
                for (const Glitch& glitch : detector_.detect(pose_)) {
                    collector_.add(pose_, glitch);
                }
            }
        }
    }

    /// Returns whether the actor stands where the scenery's art and shape disagree.
    bool mayShowMisfit(const ActorOverlap& overlap) const {
        const LocalSprite& scenery = sceneryOf(overlap).leaderSprite();
        const std::optional<sortcore::DepthRange>& misfitDepths = scenery.depthImage().misfitDepths;
        const int z = pose_.placement.position.z - scenery.placement.position.z;
        const sortcore::Box& body = memberOf(overlap).box;
        return misfitDepths && !input_.options().ySort &&
               z + body.max.z + 1 >= misfitDepths->nearZ &&
               z + body.min.z - 1 <= misfitDepths->farZ;
    }

    /// Fills `outgoing_` and `incoming_`. A cycle leaves the actor group at one member, and returns
    /// to that member or to one behind it.
    void findPossibleCycles(const std::vector<ActorOverlap>& overlaps) {
        outgoing_.clear();
        incoming_.clear();
        const auto extend = [](std::vector<Interval>& list, const Interval& interval) {
            if (const auto known = std::ranges::find(list, interval.overlap, &Interval::overlap);
                known != list.end()) {
                *known = {interval.overlap, std::min(known->low, interval.low),
                          std::max(known->high, interval.high)};
            } else {
                list.push_back(interval);
            }
        };
        for (const ActorOverlap& outgoing : overlaps) {
            for (auto incoming = overlaps.begin();
                 incoming != overlaps.end() && outgoing.behind && !input_.options().ySort;
                 ++incoming) {
                const int low = std::max(outgoing.low, incoming->low);
                const int high = std::min(outgoing.high, incoming->high);
                if (incoming->inFront && low <= high && incoming->member <= outgoing.member &&
                    (outgoing.scenery == incoming->scenery
                         ? incoming->member < outgoing.member
                         : overlaps_.hasPath(outgoing.scenery, incoming->scenery))) {
                    extend(outgoing_, {&outgoing, low, high});
                    extend(incoming_, {&*incoming, low, high});
                }
            }
        }
    }

    /// Returns whether a cycle here may be the worst over this point. Breaking the cycles costs at
    /// most as much as dropping all edges out of the actor group, or all edges into it.
    bool mayWorsenCycle() const {
        const int threshold =
            std::max(minPixels_, collector_.worstAtPoint(GlitchKind::Cycle, -1) + 1);
        const auto reaches = [&](const std::vector<Interval>& list) {
            std::int64_t pixels = 0;
            for (const Interval& interval : list) {
                if (pixels < threshold && interval.contains(pose_.placement.position.y)) {
                    const std::int64_t shared =
                        sharedPixels(memberOf(*interval.overlap), pose_.placement.position,
                                     sceneryOf(*interval.overlap));
                    pixels += interval.overlap->pinned && shared > 0 ? threshold : shared;
                }
            }
            return pixels >= threshold;
        };
        return !outgoing_.empty() && reaches(outgoing_) && reaches(incoming_);
    }

    /// Returns whether this pair may have a worse glitch here than it has had over this point.
    bool mayWorsenPair(const ActorOverlap& overlap) {
        LocalSprite body = memberOf(overlap).leaderSprite();
        body.placement.position = body.placement.position + pose_.placement.position;
        const int scenery = sceneryOf(overlap).leader;
        if (!pose_.standing()) {
            const sortcore::Rect shared =
                body.art().intersected(sceneryOf(overlap).leaderSprite().art());
            const GlitchKind kind =
                input_.options().ySort ? GlitchKind::YSort : GlitchKind::Unsortable;
            if (shared.empty() ||
                shared.width() * shared.height() <
                    std::max(minPixels_, collector_.worstAtPoint(kind, scenery) + 1)) {
                return false;
            }
        }
        const auto worsens = [&](bool bodyInFront) {
            return std::ranges::any_of(detector_.detectForPair(pose_, body, scenery, bodyInFront),
                                       [&](const Glitch& glitch) {
                                           return glitch.pixels >
                                                  collector_.worstAtPoint(glitch.kind, scenery);
                                       });
        };
        return (overlap.inFront && worsens(true)) || (overlap.behind && worsens(false));
    }

    const AuditInput& input_;
    const ReachableHeights& heights_;
    sortcore::Box bounds_;
    int minPixels_;
    int stride_;
    LocalScene scene_;
    OverlapFinder overlaps_;
    GlitchDetector detector_;
    GlitchCollector collector_;
    ActorPose pose_;
    /// The heights at which a pair may be drawn wrongly.
    std::vector<Interval> candidates_;
    /// The edges out of the actor group, and into it, that may be part of a cycle.
    std::vector<Interval> outgoing_;
    std::vector<Interval> incoming_;
};

} // namespace

ChunkResult scanChunk(const AuditInput& input, const ReachableHeights& heights,
                      const SceneCopy& copy, DepthImageCache& depthImages) {
    return ChunkScanner(input, heights, copy, depthImages).run();
}

} // namespace upstage::audit
