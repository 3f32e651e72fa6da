#include "audit/detect/suspect_scan.hpp"

#include "audit/detect/suspect_check.hpp"

#include <algorithm>

namespace upstage::audit {
namespace {

/// Adds the heat of one point of a floor, and keeps the worst pose.
void checkPoint(SuspectCheck& check, Vec3 at, Finding& finding) {
    int worst = 0;
    for (const bool flipX : {false, true}) {
        const std::optional<Glitch> glitch = check.detect({at, flipX});
        worst = std::max(worst, glitch ? glitch->pixels : 0);
        if (worst > finding.pixels) {
            finding.pixels = worst;
            finding.pose = {{at, flipX}, at.y};
        }
    }
    if (worst > 0) {
        finding.heat.push_back({at, worst});
        finding.area |= QRect(onScreen(at), QSize(1, 1));
    }
}

} // namespace

std::vector<Finding> scanSuspects(const AuditInput& input, const ReachableHeights& heights,
                                  const SceneCopy& copy, const std::vector<Suspect>& suspects,
                                  DepthImageCache& depthImages) {
    std::vector<Finding> findings;
    if (suspects.empty()) {
        return findings;
    }
    LocalScene scene(copy, depthImages);
    for (const Suspect& suspect : suspects) {
        SuspectCheck check(scene, suspect, depthImages, input.options().minPixels);
        Finding finding{.kind = suspect.model->kind,
                        .culprit = suspect.name,
                        .prop = suspect.model->name,
                        .suspect = suspect,
                        .objects = {suspect.name}};
        const QRect ground = heights.area() & groundAround(input, suspect);
        for (int z = ground.top(); z <= ground.bottom(); ++z) {
            for (int x = ground.left(); x <= ground.right(); ++x) {
                for (const HeightRange range : heights.rangesAt({x, z})) {
                    checkPoint(check, {x, range.floor, z}, finding);
                }
            }
        }
        if (finding.pixels > 0) {
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

QRect groundAround(const AuditInput& input, const Suspect& suspect) {
    return input.groundMeeting(suspect.bounds(), suspect.floor - fitTolerance,
                               suspect.floor + fitTolerance);
}

} // namespace upstage::audit
