#pragma once

#include "cli/command_line.hpp"

#include <QCommandLineParser>
#include <QTextStream>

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
};

/// These throw FileError and UsageError.
ExitCode runSort(const Call& call);
ExitCode runCheck(const Call& call);
ExitCode runExplain(const Call& call);
ExitCode runRender(const Call& call);
ExitCode runFormat(const Call& call);
ExitCode runExport(const Call& call);

} // namespace upstage
