#include "audit/detect/suspect_scan.hpp"

#include "audit/detect/suspect_check.hpp"
#include "audit/reach/samples.hpp"

#include <algorithm>

namespace upstage::audit {
namespace {

/// Adds the heat of one sample, and keeps the worst pose.
void checkPoint(SuspectCheck& check, const Sample& sample, Finding& finding) {
    const Vec3 at = sample.floors.front();
    int worst = 0;
    for (const bool flipX : {false, true}) {
        const std::optional<Glitch> glitch = check.detect({at, flipX});
        worst = std::max(worst, glitch ? glitch->pixels : 0);
        if (worst > finding.pixels) {
            finding.pixels = worst;
            finding.pose = {{at, flipX}, at.y};
        }
    }
    for (std::size_t index = 0; index < sample.floors.size() && worst > 0; ++index) {
        finding.heat.push_back({sample.floors[index], worst});
        finding.area |= QRect(onScreen(sample.floors[index]), QSize(1, 1));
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
        forEachSample(heights, ground, input.stride(),
                      [&](const Sample& sample) { checkPoint(check, sample, finding); });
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
