#include "formats/files.hpp"

#include <QRegularExpression>
#include <QSaveFile>

#include <memory>

namespace upstage {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, QObject::tr("cannot be read: %1").arg(file.errorString()));
    }
    return file.readAll();
}

void writeFiles(const std::vector<FileContents>& files) {
    const auto fail = [](const QSaveFile& file) {
        throw FileError(file.fileName(),
                        QObject::tr("cannot be written: %1").arg(file.errorString()));
    };
    std::vector<std::unique_ptr<QSaveFile>> staged;
    for (const auto& [path, bytes] : files) {
        // QSaveFile would put a plain file in the place of a device or a pipe.
        if (const QFileInfo old(path); old.exists() && !old.isFile()) {
            throw FileError(path, QObject::tr("cannot be written: it is not a regular file"));
        }
        QSaveFile& file = *staged.emplace_back(std::make_unique<QSaveFile>(path));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() ||
            !file.flush()) {
            fail(file);
        }
    }
    for (const auto& file : staged) {
        if (!file->commit()) {
            fail(*file);
        }
    }
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw FileError(path, QObject::tr("the folder cannot be made"));
    }
}

QString resolvedPath(const QString& path) {
    const QFileInfo file(path);
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? QDir::cleanPath(file.absoluteFilePath())
                            : QDir(folder).filePath(file.fileName());
}

QString stemOf(const QString& path) {
    static const QRegularExpression ending(QStringLiteral(R"((\.(level|props))?\.[^.]*$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(ending);
}

} // namespace upstage
