#include "cli/commands.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "import/import_plan.hpp"
#include "import/sources.hpp"

namespace upstage {
namespace {

/// Returns the voxel options. An option that is not given keeps its value from the last import.
VoxelOptions voxelOptionsOf(const Call& call, const ImportRequest& request) {
    if (call.has("whole") && call.has("divide")) {
        throw UsageError(QObject::tr("--whole and --divide exclude each other"));
    }
    VoxelOptions options;
    const ImportFormat* format = importFormatOf(request.source);
    if (!request.afresh && format != nullptr && format->takesVoxelOptions) {
        options = earlierImport(request.source, request.output).voxels.value_or(options);
    }
    return {call.has("view") ? static_cast<View>(call.choice("view", viewWords)) : options.view,
            call.has("scale") ? call.number("scale", 1, maxVoxelScale) : options.scale,
            call.has("divide") || (options.parts && !call.has("whole"))};
}

QString obstacleMessage(const ImportPlan& plan) {
    if (plan.updates) {
        return QObject::tr(
            "is in the way of the update; move it elsewhere, or give --force to lose it");
    }
    if (plan.otherSource.isEmpty()) {
        return QObject::tr("is already there; choose another name, or give --force to lose it");
    }
    return QObject::tr(
               "is already there, imported from %1. If that file has only been renamed, change "
               "“source” in %2. Otherwise choose another name, or give --force to lose it")
        .arg(QDir::toNativeSeparators(plan.otherSource),
             QFileInfo(recordPathFor(plan.output)).fileName());
}

} // namespace

ExitCode runImport(const Call& call) {
    if (call.has("auto-depth") && call.has("no-fit")) {
        throw UsageError(QObject::tr("--auto-depth and --no-fit exclude each other"));
    }
    const ImportRequest request{sourceFor(call.operands.front()),
                                call.value("output"),
                                call.options.values(QStringLiteral("graph")),
                                !call.has("no-fit"),
                                call.has("afresh"),
                                call.has("auto-depth")};
    Imported imported = readSource(request.source, voxelOptionsOf(call, request));
    const bool isArt = imported.levels.empty();
    const ImportPlan plan = planImport(std::move(imported), request);
    if (!plan.obstacles.isEmpty() && !request.afresh && !call.has("force")) {
        throw FileError(plan.obstacles.front(), obstacleMessage(plan));
    }
    writeImport(plan);
    for (const QString& note : plan.notes) {
        call.errors
            << QObject::tr("%1: note: %2\n").arg(QDir::toNativeSeparators(request.source), note);
    }
    for (const QString& path : plan.results) {
        if (isArt) {
            ImageCache images;
            for (const Prop& prop : LevelFiles().loadSet(path).props) {
                call.warnOfArtErrors(path, prop, images);
            }
        } else {
            call.warn(path, LiveLevel(LevelFiles().load(path)), Problem::Severity::Error);
        }
        call.out << QDir::toNativeSeparators(path) << '\n';
    }
    return Success;
}

} // namespace upstage
