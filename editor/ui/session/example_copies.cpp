#include "ui/session/example_copies.hpp"

#include "formats/files.hpp"

#include <QDirIterator>

namespace upstage {

QString editablePath(const QString& path, const QString& examplesFolder,
                     const QString& copiesFolder) {
    const QDir examples(resolvedPath(examplesFolder));
    const QString original = resolvedPath(path);
    if (!original.startsWith(examples.path() + u'/') || !QFileInfo::exists(original)) {
        return path;
    }
    const auto copyOf = [&](const QString& file) {
        return QDir(copiesFolder).filePath(examples.relativeFilePath(file));
    };
    const QString example = examples.relativeFilePath(original).section(u'/', 0, 0);
    for (QDirIterator files(examples.filePath(example), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        // QFile::copy would keep a file read-only.
        if (const QString copy = copyOf(files.next()); !QFileInfo::exists(copy)) {
            makeFolder(QFileInfo(copy).path());
            writeFiles({{copy, readFile(files.filePath())}});
        }
    }
    return copyOf(original);
}

} // namespace upstage
