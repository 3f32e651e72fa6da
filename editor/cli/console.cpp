#include "cli/console.hpp"

#include <QDir>
#include <QFile>

#include <cstdlib>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace upstage {

void useUtf8Console() {
#ifdef Q_OS_WIN
    static const UINT earlier = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlier); });
#endif
}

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
