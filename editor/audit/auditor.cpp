#include "audit/auditor.hpp"

#include "audit/detect/finding_merge.hpp"
#include "audit/detect/suspect_scan.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace upstage::audit {

/// Returns the cache entry of each chunk. Drops the entries of chunks that are gone, and the free
/// space of chunks whose obstacles have changed.
std::vector<Auditor::CachedChunk*> Auditor::updateCache(const AuditInput& input,
                                                        const ChunkGrid& chunks) {
    std::vector<std::vector<ObstaclePart>> obstacles(chunks.count());
    for (const ObstaclePart& obstacle : input.obstacles()) {
        chunks.forEachChunkIn(input.blockedArea(obstacle),
                              [&](int chunk) { obstacles[chunk].push_back(obstacle); });
    }
    const ActorKey actor{input.actor(), input.groundHeight()};
    const bool sameActor = std::exchange(actor_, actor) == actor;
    auto old = std::exchange(cache_, {});
    std::vector<CachedChunk*> cache;
    for (int chunk = 0; chunk < chunks.count(); ++chunk) {
        const QRect area = chunks.areaOf(chunk);
        const std::pair corner(area.top(), area.left());
        CachedChunk& cached = cache_[corner] = std::move(old[corner]);
        if (!sameActor || cached.ground != (area & input.ground()) ||
            !std::ranges::is_permutation(cached.obstacles, obstacles[chunk])) {
            cached.ground = area & input.ground();
            cached.obstacles = std::move(obstacles[chunk]);
            cached.space.reset();
        }
        cache.push_back(&cached);
    }
    return cache;
}

std::optional<AuditReport> Auditor::run(const AuditInput& input, const RunControl& control) {
    std::optional<AuditReport> report = runOnePose(input, control);
    poseAuditors_.resize(input.poses().size());
    for (std::size_t index = 0; report && index < poseAuditors_.size(); ++index) {
        const AuditInput& posed = input.poses()[index];
        std::unique_ptr<Auditor>& auditor = poseAuditors_[index];
        if (!auditor) {
            auditor = std::make_unique<Auditor>();
        }
        std::optional<AuditReport> more = auditor->runOnePose(posed, control);
        if (!more) {
            return std::nullopt;
        }
        report->positions += more->positions;
        report->chunks += more->chunks;
        report->chunksScanned += more->chunksScanned;
        for (Finding& finding : more->findings) {
            const auto saysTheSame = [&](const Finding& known) {
                return known.kind == finding.kind && known.objects.contains(finding.culprit);
            };
            if (std::ranges::none_of(report->findings, saysTheSame)) {
                finding.animation = posed.options().pose;
                report->findings.push_back(std::move(finding));
            }
        }
        std::ranges::stable_sort(report->findings, std::greater(), &Finding::pixels);
    }
    return report;
}

std::optional<AuditReport> Auditor::runOnePose(const AuditInput& input, const RunControl& control) {
    RunProgress ownProgress;
    RunProgress& progress = control.progress != nullptr ? *control.progress : ownProgress;
    const std::optional<std::vector<Suspect>> suspects = suspectFinder_.find(input, control);
    if (!suspects) {
        return std::nullopt;
    }
    std::vector<QRect> areas = input.areasToScan();
    for (const Suspect& suspect : *suspects) {
        areas.push_back(groundAround(input, suspect));
    }
    const ChunkGrid chunks(input.ground(), areas);
    std::vector<std::vector<Suspect>> suspectsIn(chunks.count());
    for (const Suspect& suspect : *suspects) {
        chunks.forEachChunkIn(groundAround(input, suspect),
                              [&](int chunk) { suspectsIn[chunk].push_back(suspect); });
    }
    const std::vector<CachedChunk*> cache = updateCache(input, chunks);
    depthImages_.prune();
    progress.done = 0;
    progress.total = 2 * chunks.count();

    std::vector<std::shared_ptr<const FreeSpace>> spaces(chunks.count());
    const auto findSpace = [&](int chunk) {
        CachedChunk& cached = *cache[chunk];
        if (!cached.space) {
            cached.space = std::make_shared<FreeSpace>(
                findFreeSpace(input, chunks.areaOf(chunk), cached.obstacles));
        }
        spaces[chunk] = cached.space;
        ++progress.done;
    };
    if (!control.parallelFor(chunks.count(), findSpace)) {
        return std::nullopt;
    }
    const Reach reach(input, chunks, std::move(spaces), control);

    std::atomic<int> scanned = 0;
    std::vector<const ChunkResult*> results(chunks.count());
    const auto scan = [&](int chunk) {
        ++progress.done;
        if (control.focus && !control.focus->intersects(chunks.areaOf(chunk))) {
            return;
        }
        const ReachableHeights heights = reach.heightsIn(chunk);
        if (const std::optional<sortcore::Box> bounds = heights.bounds()) {
            CachedChunk& cached = *cache[chunk];
            SceneCopy copy = input.copyAround(input.sweptArea(*bounds));
            const std::pair key(heights.hash(), input.options().minPixels);
            if (!cached.result || cached.scanKey != key || cached.copy != copy ||
                cached.suspects != suspectsIn[chunk]) {
                cached.result = scanChunk(input, heights, copy, depthImages_);
                cached.suspects = std::move(suspectsIn[chunk]);
                std::ranges::move(scanSuspects(input, heights, copy, cached.suspects, depthImages_),
                                  std::back_inserter(cached.result->findings));
                cached.scanKey = key;
                cached.copy = std::move(copy);
                ++scanned;
            }
            results[chunk] = &*cached.result;
        }
    };
    if (!control.parallelFor(chunks.count(), scan)) {
        return std::nullopt;
    }

    AuditReport report{.chunks = chunks.count(), .chunksScanned = scanned};
    for (const ChunkResult* result : results) {
        if (result != nullptr) {
            report.positions += result->positions;
            std::ranges::copy(result->findings, std::back_inserter(report.findings));
        }
    }
    report.findings = mergeFindings(std::move(report.findings));
    return report;
}

} // namespace upstage::audit
