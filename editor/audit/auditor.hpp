#pragma once

#include "audit/detect/chunk_scan.hpp"
#include "audit/detect/suspect_finder.hpp"
#include "audit/reach/reach.hpp"

#include <map>

/// The audit tries an actor at every position that it can reach, and lists what is drawn wrongly.
/// docs/audit.md describes the method. Each step uses only the steps before it: input/ copies the
/// level, reach/ finds the positions, detect/ finds the glitches, Auditor runs these three, fixes/
/// tests fixes, and report/ makes text and pictures.
namespace upstage::audit {

struct AuditReport {
    /// The findings, worst first. The caller marks those that are accepted.
    std::vector<Finding> findings;
    qint64 positions = 0;
    int chunks = 0;
    /// The number of chunks whose result could not be taken from an earlier run.
    int chunksScanned = 0;
};

/// Runs audits, one at a time. It keeps each chunk's result until the chunk's inputs change.
class Auditor {
public:
    /// Returns nothing if the run is cancelled, but keeps the finished chunks. Throws AuditError.
    std::optional<AuditReport> run(const AuditInput& input, const RunControl& control = {});

private:
    /// The free space of every chunk depends on these values.
    struct ActorKey {
        std::shared_ptr<const Appearance> appearance;
        int groundHeight = 0;

        friend bool operator==(const ActorKey&, const ActorKey&) = default;
    };

    struct CachedChunk {
        /// `space` was computed from these two.
        QRect ground;
        std::vector<ObstaclePart> obstacles;
        std::shared_ptr<const FreeSpace> space;

        /// `result` was computed from these three. The key is the hash of the reachable heights,
        /// and Options::minPixels.
        std::pair<std::size_t, int> scanKey;
        SceneCopy copy;
        std::vector<Suspect> suspects;
        std::optional<ChunkResult> result;
    };

    std::optional<AuditReport> runOnePose(const AuditInput& input, const RunControl& control);
    std::vector<CachedChunk*> updateCache(const AuditInput& input, const ChunkGrid& chunks);

    ActorKey actor_;
    /// The key is the z and x of a chunk's corner.
    std::map<std::pair<int, int>, CachedChunk> cache_;
    DepthImageCache depthImages_;
    SuspectFinder suspectFinder_;
    /// Each further pose has a cache of its own.
    std::vector<std::unique_ptr<Auditor>> poseAuditors_;
};

} // namespace upstage::audit
