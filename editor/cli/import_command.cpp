#include "cli/commands.hpp"
#include "formats/import_sources.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "scene/import/import_plan.hpp"

namespace upstage {
namespace {

void warnOfFlaws(const Call& call, const QString& path) {
    ImageCache images;
    for (const Prop& prop : LevelFiles().loadSet(path).props) {
        for (const Flaw& flaw : Appearance::of(prop, {}, images).flaws) {
            call.errors << lineFor(path, {.severity = Problem::Severity::Error,
                                          .message = prop.name + ": " + flaw.message});
        }
    }
}

} // namespace

ExitCode runImport(const Call& call) {
    const ImportRequest request{sourceFor(call.operands.front()), call.value("output"),
                                call.options.values(QStringLiteral("graph")), !call.has("no-fit"),
                                call.has("force")};
    const VoxelOptions voxels{static_cast<View>(call.choice("view", viewWords)),
                              call.number("scale", 1, maxVoxelScale), !call.has("whole")};
    Imported imported = readSource(request.source, voxels);
    const bool isArt = imported.levels.empty();
    const ImportPlan plan = planImport(std::move(imported), request);
    if (!plan.obstacles.isEmpty() && !request.afresh) {
        throw FileError(
            plan.obstacles.front(),
            plan.updates ? QObject::tr("is in the way of the update; move it elsewhere")
                         : QObject::tr("is already there; choose another name, or give --force"));
    }
    writeImport(plan);
    for (const QString& note : plan.notes) {
        call.errors
            << QObject::tr("%1: note: %2\n").arg(QDir::toNativeSeparators(request.source), note);
    }
    for (const QString& path : plan.results) {
        if (isArt) {
            warnOfFlaws(call, path);
        } else {
            call.warn(path, LiveLevel(LevelFiles().load(path)), Problem::Severity::Error);
        }
        call.out << QDir::toNativeSeparators(path) << '\n';
    }
    return Success;
}

} // namespace upstage
