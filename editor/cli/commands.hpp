#pragma once

#include "cli/command_line.hpp"
#include "problems/live_level.hpp"

#include <QCommandLineParser>
#include <QTextStream>

#include <span>
#include <stdexcept>

namespace upstage {

/// A call that makes no sense, whatever is in the files.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One call of a command, with the right number of operands and all options that it must have.
struct Call {
    const QCommandLineParser& options;
    QStringList operands;
    QTextStream& out;
    QTextStream& errors;

    bool has(const char* option) const { return options.isSet(QLatin1String(option)); }
    QString value(const char* option) const { return options.value(QLatin1String(option)); }
    /// These throw UsageError. The first gives the index of the word.
    std::size_t choice(const char* option, std::span<const char* const> words) const;
    int number(const char* option, int low, int high) const;
    /// The path of a file to write. Throws FileError if a file with another ending would be lost.
    QString outputPath(const char* option, const char* ending) const;
    /// Tells of the problems up to `least` in severity, which do not stop the command.
    void warn(const QString& path, const LiveLevel& level, Problem::Severity least) const;
};

/// "PATH: SEVERITY: MESSAGE", and the end of the line.
QString lineFor(const QString& path, const Problem& problem);

/// These throw FileError and UsageError.
ExitCode runSort(const Call& call);
ExitCode runCheck(const Call& call);
ExitCode runExplain(const Call& call);
ExitCode runRender(const Call& call);
ExitCode runFormat(const Call& call);
ExitCode runImport(const Call& call);
ExitCode runAudit(const Call& call);
ExitCode runExport(const Call& call);

} // namespace upstage
