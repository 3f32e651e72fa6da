#pragma once

#include <QStringList>

class QTextStream;

namespace upstage {

enum ExitCode : std::uint8_t { Success = 0, FoundProblems = 1, Failure = 2 };

/// Runs upstage-cli. `arguments` leave out the name of the program.
ExitCode runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& errors);

} // namespace upstage
