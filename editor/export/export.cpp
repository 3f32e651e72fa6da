#include "export/export.hpp"

#include "export/baked_order.hpp"
#include "problems/live_level.hpp"

namespace upstage {
namespace {

void warnOfEngineRanges(const BakedOrder& order, ExportWarnings& warnings) {
    const auto engines = [](qint64 highest) {
        return highest > unityHighestOrder
                   ? QObject::tr("Godot's z_index (-4096 to 4096) and Unity's sortingOrder (-32768 "
                                 "to 32767)")
                   : QObject::tr("Godot's z_index (-4096 to 4096)");
    };
    if (order.lowestZ < -godotHighestZ) {
        warnings.push_back({Problem::Severity::Warning,
                            QObject::tr("The z indices run from %1 to %2, which is beyond %3.")
                                .arg(order.lowestZ)
                                .arg(order.highestZ)
                                .arg(engines(order.highestZ))});
    } else if (const qint64 lastRank = order.spriteCount() - 1; lastRank > godotHighestZ) {
        warnings.push_back(
            {Problem::Severity::Hint,
             QObject::tr("The ranks run to %1, which is beyond %2. The z indices, %3 to %4, fit.")
                 .arg(lastRank)
                 .arg(engines(lastRank))
                 .arg(order.lowestZ)
                 .arg(order.highestZ)});
    }
}

} // namespace

qsizetype countAboveHints(const ExportWarnings& warnings) {
    return std::ssize(warnings) -
           std::ranges::count(warnings, Problem::Severity::Hint, &ExportWarning::severity);
}

QString exportFileName(const QString& name, const ExportTarget& target) {
    return name + target.ending;
}

Export prepareExport(Level level, const QString& name, const ExportTarget& target) {
    return prepareExport(CheckedLevel{std::move(level)}, name, target);
}

Export prepareExport(CheckedLevel level, const QString& name, const ExportTarget& target,
                     SharedImages* shared) {
    level.art.images.holdLittle();
    std::vector<GroundLayer> ground;
    if (target.takesGroundApart) {
        ground = takeGroundLayers(level.level, level.art);
    }
    LiveLevel live(std::move(level));
    Export result{{exportFileName(name, target), target.signature, shared}};
    result.files.protect(live.appearances.imagePaths());
    for (const auto& problem : live.problems.problems()) {
        if (problem->severity != Problem::Severity::Hint) {
            result.warnings.push_back({problem->severity, problem->message});
        }
    }
    const BakedOrder order = bakeOrder(live.scene, std::move(ground));
    warnOfEngineRanges(order, result.warnings);
    target.build(live.scene, order, result);
    // Such art is not missing, so a placeholder in its place would be a wrong export.
    if (const QString& cause = live.appearances.images().memoryError(); !cause.isEmpty()) {
        throw FileError(exportFileName(name, target),
                        QObject::tr("was not exported: %1").arg(cause));
    }
    std::ranges::stable_sort(result.warnings, {}, &ExportWarning::severity);
    return result;
}

} // namespace upstage
