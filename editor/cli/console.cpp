#include "cli/console.hpp"

#include <QDir>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace upstage {

StandardFile::StandardFile(std::FILE* stream) {
    // A stream that cannot be opened fails at its first write, which the caller reports.
    static_cast<void>(QFile::open(stream, WriteOnly | Unbuffered));
}

#ifdef Q_OS_WIN
qint64 StandardFile::writeData(const char* data, qint64 size) {
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(handle()));
    DWORD ignored = 0;
    if (GetConsoleMode(console, &ignored) == 0) {
        return QFile::writeData(data, size);
    }
    // A QTextStream writes whole characters.
    const QString text = QString::fromUtf8(data, size);
    return WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &ignored,
                         nullptr) != 0
               ? size
               : -1;
}
#endif

bool isTerminal(const QTextStream& stream) {
    const auto* file = qobject_cast<const QFile*>(stream.device());
    return file != nullptr && isatty(file->handle()) != 0;
}

QStringList withWildcardsExpanded(const QStringList& paths) {
    QStringList expanded;
    for (const QString& path : paths) {
        const QFileInfo pattern(path);
        const qsizetype before = expanded.size();
        if (pattern.fileName().contains(u'*') || pattern.fileName().contains(u'?')) {
            for (const QString& name : pattern.dir().entryList({pattern.fileName()}, QDir::Files)) {
                expanded << pattern.dir().filePath(name);
            }
        }
        if (expanded.size() == before) {
            expanded << path;
        }
    }
    return expanded;
}

} // namespace upstage
