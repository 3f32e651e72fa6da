#include "project/git_setup.hpp"

#include "formats/files.hpp"

#include <QDir>
#include <QProcess>

namespace upstage {
namespace {

struct GitResult {
    /// It is negative if git did not run to its end.
    int code = -1;
    QString errors;
};

GitResult runGit(const QString& folder, const QStringList& arguments) {
    QProcess git;
    git.setWorkingDirectory(folder);
    git.start(QStringLiteral("git"), arguments);
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit) {
        return {-1, git.errorString()};
    }
    return {git.exitCode(), QString::fromUtf8(git.readAllStandardError()).trimmed()};
}

/// Git passes the driver's command to a shell, after it has replaced each "%".
QString shellWord(QString text) {
    return u'\'' + text.replace(u'\'', R"('\'')").replace(u'%', "%%") + u'\'';
}

} // namespace

void setUpGitMerge(const QString& projectPath, const QString& cliProgram) {
    const QDir folder = QFileInfo(projectPath).absoluteDir();
    const QString driver = shellWord(cliProgram) + " merge %O %A %B %P";
    if (const GitResult result =
            runGit(folder.path(), {"config", "--local", "merge.upstage.driver", driver});
        result.code != 0) {
        throw FileError(folder.path(),
                        QObject::tr("git cannot be set up here: %1").arg(result.errors));
    }
    const QString path = folder.filePath(".gitattributes");
    const QByteArray before = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    QByteArray text = before;
    for (const char* kind : {"level", "props", "import", "upstage"}) {
        if (const QByteArray line = QByteArray("*.") + kind + ".json merge=upstage";
            !text.contains(line)) {
            text += (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + line + '\n';
        }
    }
    if (text != before) {
        writeFiles({{path, text}});
    }
}

void markConflicts(const QString& ours, const QString& base, const QString& theirs) {
    // The exit code is the number of conflicts, up to 127.
    constexpr int mostConflicts = 127;
    const GitResult result = runGit(
        {}, {"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours, base, theirs});
    if (result.code < 0 || result.code > mostConflicts) {
        throw FileError(ours, QObject::tr("git cannot mark its conflicts: %1").arg(result.errors));
    }
}

} // namespace upstage
