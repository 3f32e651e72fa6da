#include "audit/auditor.hpp"

namespace upstage::audit {

/// Forgets the plots that are gone, and the rooms of those whose obstacles have changed.
std::vector<Auditor::Memory*> Auditor::recall(const Stage& stage, const Plots& plots) {
    std::vector<std::vector<Obstacle>> obstacles(plots.count());
    for (const Obstacle& obstacle : stage.obstacles()) {
        plots.forEachPlotIn(stage.blockedBy(obstacle),
                            [&](int plot) { obstacles[plot].push_back(obstacle); });
    }
    const Walker walker{stage.actor(), groundBelow(stage.start())};
    const bool sameWalker = std::exchange(walker_, walker) == walker;
    auto old = std::exchange(memories_, {});
    std::vector<Memory*> memories;
    for (int plot = 0; plot < plots.count(); ++plot) {
        const QRect square = plots.squareOf(plot);
        const std::pair corner(square.top(), square.left());
        Memory& memory = memories_[corner] = std::move(old[corner]);
        if (!sameWalker || memory.ground != (square & stage.ground()) ||
            !std::ranges::is_permutation(memory.obstacles, obstacles[plot])) {
            memory.ground = square & stage.ground();
            memory.obstacles = std::move(obstacles[plot]);
            memory.room.reset();
        }
        memories.push_back(&memory);
    }
    return memories;
}

std::optional<Report> Auditor::run(const Stage& stage, const Work& work) {
    Progress unwatched;
    Progress& progress = work.progress != nullptr ? *work.progress : unwatched;
    const Plots plots(stage.ground(), stage.busyGround());
    const std::vector<Memory*> memories = recall(stage, plots);
    reliefs_.prune();
    progress.done = 0;
    progress.total = 2 * plots.count();

    std::vector<std::shared_ptr<const Room>> rooms(plots.count());
    const auto measure = [&](int plot) {
        Memory& memory = *memories[plot];
        if (!memory.room) {
            memory.room =
                std::make_shared<Room>(measureRoom(stage, plots.squareOf(plot), memory.obstacles));
        }
        rooms[plot] = memory.room;
        ++progress.done;
    };
    if (!work.shareOut(plots.count(), measure)) {
        return std::nullopt;
    }
    const Reach reach(stage, plots, std::move(rooms), work);

    std::atomic<int> surveyed = 0;
    std::vector<const Survey*> surveys(plots.count());
    const auto survey = [&](int plot) {
        ++progress.done;
        if (work.focus && !work.focus->intersects(plots.squareOf(plot))) {
            return;
        }
        const Footing footing = reach.footingOn(plot);
        if (const std::optional<sortcore::Box> bounds = footing.bounds()) {
            Memory& memory = *memories[plot];
            Cast cast = stage.castAround(stage.sweptBy(*bounds));
            const std::pair basis(footing.hash(), stage.options().minPixels);
            if (!memory.survey || memory.footingAndLeast != basis || memory.cast != cast) {
                memory.survey = surveyPlot(stage, footing, cast, reliefs_);
                memory.footingAndLeast = basis;
                memory.cast = std::move(cast);
                ++surveyed;
            }
            surveys[plot] = &*memory.survey;
        }
    };
    if (!work.shareOut(plots.count(), survey)) {
        return std::nullopt;
    }

    Report report{.plots = plots.count(), .plotsSurveyed = surveyed};
    for (const Survey* one : surveys) {
        if (one != nullptr) {
            report.positions += one->positions;
            std::ranges::copy(one->findings, std::back_inserter(report.findings));
        }
    }
    report.findings = mergeFindings(std::move(report.findings));
    return report;
}

} // namespace upstage::audit
