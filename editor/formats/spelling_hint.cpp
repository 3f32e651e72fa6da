#include "formats/spelling_hint.hpp"

#include <QDirIterator>

namespace upstage {
namespace {

/// macOS may store "é" as an "e" and an accent.
QString composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

/// Returns the file or folder whose path differs only in spelling, or an empty path.
QString spellingOnDisk(const QString& path) {
    const QFileInfo file(path);
    if (file.exists() || file.path() == path) {
        return path;
    }
    const QString folder = spellingOnDisk(file.path());
    if (folder.isEmpty()) {
        return {};
    }
    if (const QFileInfo exact(QDir(folder), file.fileName()); exact.exists()) {
        return exact.filePath();
    }
    const QString wanted = composed(file.fileName());
    for (QDirIterator entry(folder, QDir::AllEntries | QDir::Hidden); entry.hasNext();) {
        entry.next();
        if (composed(entry.fileName()).compare(wanted, Qt::CaseInsensitive) == 0) {
            return entry.filePath();
        }
    }
    return {};
}

} // namespace

QString spellingHintFor(const QString& path) {
    const QString asked = QFileInfo(path).absoluteFilePath();
    const QString found = spellingOnDisk(asked);
    if (found.isEmpty() || found == asked) {
        return {};
    }
    const auto same = std::ranges::mismatch(found, asked).in1 - found.begin();
    return (composed(found) == composed(asked)
                ? QObject::tr("; the disk has “%1”, whose accents are encoded another way")
                : QObject::tr("; the disk has “%1”, which differs in letter case"))
        .arg(QDir::toNativeSeparators(found.mid(found.lastIndexOf(u'/', same) + 1)));
}

} // namespace upstage
