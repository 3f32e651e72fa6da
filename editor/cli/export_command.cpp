#include "cli/commands.hpp"

#include "export/export.hpp"
#include "formats/level_files.hpp"
#include "problems/level_limits.hpp"

namespace upstage {

ExitCode runExport(const Call& call) {
    std::vector<const char*> names;
    for (const ExportTarget& known : exportTargets()) {
        names.push_back(known.name);
    }
    const ExportTarget& target = exportTargets()[call.choice("target", names)];
    const QString& path = call.operands.front();
    const Export prepared = prepareExport(loadWithinLimits(path), stemOf(path), target);
    for (const ExportWarning& warning : prepared.warnings) {
        call.errors << lineFor(path, {.severity = warning.severity, .message = warning.message});
    }
    if (call.has("strict") && countAboveHints(prepared.warnings) > 0) {
        call.errors << QObject::tr("%1: not exported, because of --strict")
                           .arg(QDir::toNativeSeparators(path))
                    << '\n';
        return FoundProblems;
    }
    call.out << QDir::toNativeSeparators(prepared.files.write(call.value("output"))) << '\n';
    return Success;
}

} // namespace upstage
