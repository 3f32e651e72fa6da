#pragma once

#include "audit/detect/finding.hpp"

#include <algorithm>
#include <map>

/// Turns the glitches of one chunk into findings.
namespace upstage::audit {

/// Returns a finding for one glitch. It has no heat yet.
Finding describeGlitch(const LocalScene& scene, const ActorPose& pose, const Glitch& glitch);

/// Keeps the worst glitch of each cause, and its most wrong pixels over each point.
class GlitchCollector {
public:
    explicit GlitchCollector(const LocalScene& scene) : scene_(scene) {}

    /// Returns the most wrong pixels so far over the current point, for one kind and culprit. A
    /// cycle's culprit is -1.
    int worstAtPoint(GlitchKind kind, int culprit) const {
        int worst = 0;
        for (const auto& [cause, pixels] : atPoint_) {
            const Glitch& glitch = cause->second.glitch;
            worst =
                glitch.kind == kind && glitch.culprit == culprit ? std::max(worst, pixels) : worst;
        }
        return worst;
    }

    void add(const ActorPose& pose, const Glitch& glitch) {
        Q_ASSERT(glitch.pixels > 0);
        Q_ASSERT((glitch.kind == GlitchKind::Cycle) == (glitch.culprit < 0));
        key_ = {static_cast<int>(glitch.kind), glitch.votedWithoutArt ? 1 : 0, glitch.culprit};
        for (const sortcore::Edge& edge : glitch.cycle) {
            key_.push_back(scene_.indexOf(edge.behind));
        }
        std::sort(key_.begin() + 3, key_.end());
        auto* cause = &*causes_.try_emplace(key_).first;
        if (Record& record = cause->second; glitch.pixels > record.glitch.pixels) {
            record.glitch = glitch;
            record.pose = pose;
        }
        if (const auto known = std::ranges::find(atPoint_, cause, &CausePixels::first);
            known != atPoint_.end()) {
            known->second = std::max(known->second, glitch.pixels);
        } else {
            atPoint_.emplace_back(cause, glitch.pixels);
        }
    }

    /// Records the glitches since the last call as the heat of these points.
    void finishPoint(std::span<const Vec3> floors) {
        for (const auto& [cause, pixels] : atPoint_) {
            for (const Vec3 floor : floors) {
                cause->second.heat.push_back({floor, pixels});
            }
        }
        atPoint_.clear();
    }

    std::vector<Finding> findings() {
        Q_ASSERT(atPoint_.empty());
        std::vector<Finding> found;
        for (auto& entry : causes_) {
            Record& record = entry.second;
            Finding& finding =
                found.emplace_back(describeGlitch(scene_, record.pose, record.glitch));
            finding.heat = std::move(record.heat);
            for (const HeatPoint& heat : finding.heat) {
                finding.area |= QRect(onScreen(heat.at), QSize(1, 1));
            }
        }
        return found;
    }

private:
    struct Record {
        Glitch glitch;
        ActorPose pose;
        std::vector<HeatPoint> heat;
    };
    /// A cause's key is the kind, `votedWithoutArt`, the culprit, and the sorted sprites of a
    /// cycle.
    using Causes = std::map<std::vector<int>, Record>;
    using CausePixels = std::pair<Causes::value_type*, int>;

    const LocalScene& scene_;
    Causes causes_;
    std::vector<CausePixels> atPoint_;
    std::vector<int> key_;
};

} // namespace upstage::audit
