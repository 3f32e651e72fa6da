#include "cli/commands.hpp"

#include "formats/files.hpp"
#include "formats/project_format.hpp"
#include "import/merge/file_merge.hpp"
#include "project/git_setup.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <array>

namespace upstage {

ExitCode runSetUpGit(const Call& call) {
    setUpGitMerge(loadProject(call.operands.front()).path, QCoreApplication::applicationFilePath());
    call.out << QObject::tr("Commit .gitattributes, and run this once in every other clone.\n");
    return Success;
}

ExitCode runMerge(const Call& call) {
    const QString& base = call.operands[0];
    const QString& ours = call.operands[1];
    const QString& theirs = call.operands[2];
    const QString& path = call.operands[3];
    const std::array sides{readFile(base), readFile(ours), readFile(theirs)};
    FileMerge merge;
    try {
        merge = mergeFiles(sides[0], sides[1], sides[2], path);
    } catch (const FileError&) {
        // Git leaves OURS in the work tree. Without markers, their changes would go unseen.
        markConflicts(ours, base, theirs);
        throw;
    }
    writeFiles({{ours, merge.ours}});
    if (merge.conflicts.isEmpty()) {
        return Success;
    }
    for (const QString& place : std::as_const(merge.conflicts)) {
        call.errors << QObject::tr("%1: both sides changed %2\n")
                           .arg(QDir::toNativeSeparators(path), place);
    }
    const QTemporaryDir folder;
    writeFiles({{folder.filePath("base"), merge.base}, {folder.filePath("theirs"), merge.theirs}});
    markConflicts(ours, folder.filePath("base"), folder.filePath("theirs"));
    return FoundProblems;
}

} // namespace upstage
