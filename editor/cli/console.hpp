#pragma once

#include <QStringList>
#include <QTextStream>

/// Evens out the differences between the consoles of Windows and of other systems.
namespace upstage {

bool isTerminal(const QTextStream& stream);

/// Has a Windows console show UTF-8 until the program ends. Files and pipes always get UTF-8.
void useUtf8Console();

/// Replaces a path whose file name has * or ? by the files that match, if there are any. The shells
/// of Windows leave that to the program.
QStringList withWildcardsExpanded(const QStringList& paths);

} // namespace upstage
