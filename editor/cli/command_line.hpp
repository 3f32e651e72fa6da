#pragma once

#include <QStringList>

class QTextStream;

namespace upstage {

enum ExitCode : std::uint8_t { Success = 0, FoundProblems = 1, Failure = 2 };

/// Runs upstage-cli. The arguments do not include the name of the program.
ExitCode runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& errors);

} // namespace upstage
