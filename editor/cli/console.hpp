#pragma once

#include <QFile>
#include <QStringList>
#include <QTextStream>

#include <cstdio>

/// Evens out the differences between the consoles of Windows and of other systems.
namespace upstage {

bool isTerminal(const QTextStream& stream);

/// The standard output or error, for UTF-8. A Windows console shows it whatever its code page is.
class StandardFile : public QFile {
public:
    explicit StandardFile(std::FILE* stream);

#ifdef Q_OS_WIN
protected:
    qint64 writeData(const char* data, qint64 size) override;
#endif
};

/// Replaces a path whose file name has * or ? by the files that match, if there are any. The shells
/// of Windows leave that to the program.
QStringList withWildcardsExpanded(const QStringList& paths);

} // namespace upstage
