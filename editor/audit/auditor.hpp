#pragma once

#include "audit/detect/chunk_scan.hpp"
#include "audit/reach/reach.hpp"

namespace upstage::audit {

struct Report {
    /// The worst first. None is marked as accepted.
    std::vector<Finding> findings;
    qint64 positions = 0;
    int plots = 0;
    /// Those that an earlier run did not answer for.
    int plotsSurveyed = 0;
};

/// Runs audits, one at a time, and keeps each plot's result for as long as all that it rests on
/// stays the same.
class Auditor {
public:
    /// Nothing if it is cancelled; what was finished by then is kept. Throws Refusal.
    std::optional<Report> run(const Stage& stage, const Work& work = {});

private:
    /// What every plot's room rests on.
    struct Walker {
        std::shared_ptr<const Appearance> appearance;
        int lowest = 0;

        friend bool operator==(const Walker&, const Walker&) = default;
    };

    struct Memory {
        QRect ground;
        std::vector<Obstacle> obstacles;
        std::shared_ptr<const Room> room;

        std::pair<std::size_t, int> footingAndLeast;
        Cast cast;
        std::optional<Survey> survey;
    };

    std::vector<Memory*> recall(const Stage& stage, const Plots& plots);

    Walker walker_;
    /// By the z and x of a plot's corner.
    std::map<std::pair<int, int>, Memory> memories_;
    Reliefs reliefs_;
};

} // namespace upstage::audit
