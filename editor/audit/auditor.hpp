#pragma once

#include "audit/detect/chunk_scan.hpp"
#include "audit/reach/reach.hpp"

namespace upstage::audit {

struct AuditReport {
    /// The worst first. None is marked as accepted.
    std::vector<Finding> findings;
    qint64 positions = 0;
    int chunks = 0;
    /// Those that an earlier run did not answer for.
    int chunksScanned = 0;
};

/// Runs audits, one at a time, and keeps each plot's result for as long as all that it rests on
/// stays the same.
class Auditor {
public:
    /// Nothing if it is cancelled; what was finished by then is kept. Throws Refusal.
    std::optional<AuditReport> run(const AuditInput& input, const RunControl& control = {});

private:
    /// What every plot's room rests on.
    struct ActorKey {
        std::shared_ptr<const Appearance> appearance;
        int groundHeight = 0;

        friend bool operator==(const ActorKey&, const ActorKey&) = default;
    };

    struct CachedChunk {
        QRect ground;
        std::vector<ObstaclePart> obstacles;
        std::shared_ptr<const FreeSpace> space;

        std::pair<std::size_t, int> scanKey;
        SceneCopy copy;
        std::optional<ChunkResult> result;
    };

    std::vector<CachedChunk*> updateCache(const AuditInput& input, const ChunkGrid& chunks);

    ActorKey actor_;
    /// By the z and x of a plot's corner.
    std::map<std::pair<int, int>, CachedChunk> cache_;
    DepthImageCache depthImages_;
};

} // namespace upstage::audit
