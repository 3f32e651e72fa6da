#pragma once

#include "cli/command_line.hpp"
#include "problems/live_level.hpp"

#include <QCommandLineParser>
#include <QTextStream>

#include <span>
#include <stdexcept>

/// The commands of upstage-cli, and what they share.
namespace upstage {

/// An error in the arguments of a call. It does not depend on what is in the files.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One call of a command. It has the right number of operands and all required options.
struct Call {
    const QCommandLineParser& options;
    QStringList operands;
    QTextStream& out;
    QTextStream& errors;

    bool has(const char* option) const { return options.isSet(QLatin1String(option)); }
    QString value(const char* option) const { return options.value(QLatin1String(option)); }
    /// These throw UsageError for a bad value. `choice` returns the index of the word.
    std::size_t choice(const char* option, std::span<const char* const> words) const;
    int number(const char* option, int low, int high) const;
    /// Returns the path of a file to write. Throws FileError if that would overwrite a file with
    /// another ending.
    QString outputPath(const char* option, const char* ending) const;
    /// Prints the problems that are at least as severe as `least`. They do not stop the command.
    void warn(const QString& path, const LiveLevel& level, Problem::Severity least) const;
    void warn(const QStringList& lines) const;
    /// Prints what is wrong with the art of a prop in the set at `path`. Returns whether anything
    /// is.
    bool warnOfArtErrors(const QString& path, const Prop& prop, ImageCache& images) const;
};

/// Returns "PATH: SEVERITY: MESSAGE" with a newline.
QString lineFor(const QString& path, const Problem& problem);

/// Each of these runs one command. They throw FileError and UsageError.
ExitCode runSort(const Call& call);
ExitCode runCheck(const Call& call);
ExitCode runExplain(const Call& call);
ExitCode runRender(const Call& call);
ExitCode runFormat(const Call& call);
ExitCode runImport(const Call& call);
ExitCode runFit(const Call& call);
ExitCode runAudit(const Call& call);
ExitCode runExport(const Call& call);
ExitCode runGather(const Call& call);
ExitCode runWatch(const Call& call);
ExitCode runSetUpGit(const Call& call);
ExitCode runMerge(const Call& call);

} // namespace upstage
