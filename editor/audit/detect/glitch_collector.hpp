#pragma once

#include "audit/detect/finding.hpp"

namespace upstage::audit {

/// Keeps, for each cause, its worst glitch and the worst over each point.
class Tally {
public:
    explicit Tally(const Vicinity& vicinity) : vicinity_(vicinity) {}

    /// The most pixels so far over this point, of one kind and culprit. A cycle's culprit is -1.
    int worstHere(GlitchKind kind, int culprit) const {
        int worst = 0;
        for (const auto& [cause, pixels] : here_) {
            const Glitch& glitch = cause->second.glitch;
            worst =
                glitch.kind == kind && glitch.culprit == culprit ? std::max(worst, pixels) : worst;
        }
        return worst;
    }

    void add(const Spot& spot, const Glitch& glitch) {
        key_ = {static_cast<int>(glitch.kind), glitch.hollow ? 1 : 0, glitch.culprit};
        for (const sortcore::Edge& edge : glitch.cycle) {
            key_.push_back(vicinity_.figureOf(edge.behind));
        }
        std::sort(key_.begin() + 3, key_.end());
        auto* cause = &*causes_.try_emplace(key_).first;
        if (Record& record = cause->second; glitch.pixels > record.glitch.pixels) {
            record.glitch = glitch;
            record.spot = spot;
        }
        if (const auto known = std::ranges::find(here_, cause, &Local::first);
            known != here_.end()) {
            known->second = std::max(known->second, glitch.pixels);
        } else {
            here_.emplace_back(cause, glitch.pixels);
        }
    }

    /// Ends the glitches on and over one point of a floor.
    void leave(Vec3 floor) {
        for (const auto& [cause, pixels] : here_) {
            cause->second.heat.push_back({floor, pixels});
        }
        here_.clear();
    }

    std::vector<Finding> findings() {
        std::vector<Finding> found;
        for (auto& entry : causes_) {
            Record& record = entry.second;
            Finding& finding =
                found.emplace_back(describeGlitch(vicinity_, record.spot, record.glitch));
            finding.heat = std::move(record.heat);
            for (const Heat& heat : finding.heat) {
                finding.area |= QRect(onScreen(heat.at), QSize(1, 1));
            }
        }
        return found;
    }

private:
    struct Record {
        Glitch glitch;
        Spot spot;
        std::vector<Heat> heat;
    };
    using Causes = std::map<std::vector<int>, Record>;
    using Local = std::pair<Causes::value_type*, int>;

    const Vicinity& vicinity_;
    Causes causes_;
    std::vector<Local> here_;
    std::vector<int> key_;
};

} // namespace upstage::audit
