#include "formats/files.hpp"

#include "formats/letter_case.hpp"
#include "formats/spelling_hint.hpp"
#include "model/limits.hpp"

#include <QRegularExpression>
#include <QSaveFile>
#include <QThread>

#include <memory>

namespace upstage {
namespace {

/// Some systems let a program open only 256 files at a time.
constexpr std::size_t maxOpenFiles = 128;

[[noreturn]] void failToWrite(const QSaveFile& file) {
    throw FileError(file.fileName(), QObject::tr("cannot be written: %1").arg(file.errorString()));
}

/// Writes the whole file under a temporary name. `commit` then moves it into place.
std::unique_ptr<QSaveFile> staged(const QString& path, const ByteSource& source) {
    // QSaveFile would put a plain file in the place of a device or a pipe.
    if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        throw FileError(path, QObject::tr("cannot be written: it is not a regular file"));
    }
    auto file = std::make_unique<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly)) {
        failToWrite(*file);
    }
    source([&](QByteArrayView bytes) {
        if (file->write(bytes.data(), bytes.size()) != bytes.size()) {
            failToWrite(*file);
        }
    });
    if (!file->flush()) {
        failToWrite(*file);
    }
    return file;
}

ByteSource sourceOf(const FileContents& contents) {
    return [&contents](const ByteSink& sink) { sink(contents.bytes); };
}

/// Moves a staged file into place. Windows refuses while any program has the old file open, as a
/// virus scanner or a game does for a moment. So it tries again there, for about three seconds.
void commit(std::unique_ptr<QSaveFile> file, const ByteSource& source) {
    constexpr int longestWait = 1'600;
    for (int wait = 50; !file->commit(); wait *= 2) {
        if (!onWindows || file->error() != QFileDevice::RenameError) {
            failToWrite(*file);
        }
        if (wait > longestWait) {
            throw FileError(file->fileName(),
                            QObject::tr("cannot be replaced, probably because another program has "
                                        "it open: %1")
                                .arg(file->errorString()));
        }
        QThread::msleep(wait);
        // A commit that fails removes what was staged.
        file = staged(file->fileName(), source);
    }
}

} // namespace

QByteArray readFile(const QString& path) {
    // A device or a pipe may never end.
    if (const QFileInfo found(path); found.exists() && !found.isFile()) {
        throw FileError(path, QObject::tr("cannot be read: it is not a regular file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(
            path,
            QObject::tr("cannot be read: %1%2").arg(file.errorString(), spellingHintFor(path)));
    }
    if (file.size() > maxFileBytes) {
        throw FileError(path, QObject::tr("is larger than %1 MB").arg(maxFileBytes >> 20));
    }
    return file.readAll();
}

void writeFiles(const std::vector<FileContents>& files) {
    for (std::size_t first = 0; first < files.size(); first += maxOpenFiles) {
        std::vector<std::unique_ptr<QSaveFile>> ready;
        for (std::size_t i = first; i < std::min(first + maxOpenFiles, files.size()); ++i) {
            ready.push_back(staged(files[i].path, sourceOf(files[i])));
        }
        for (std::size_t i = 0; i < ready.size(); ++i) {
            commit(std::move(ready[i]), sourceOf(files[first + i]));
        }
    }
}

void writeFile(const QString& path, const ByteSource& source) {
    commit(staged(path, source), source);
}

bool fileHolds(const QString& path, const ByteSource& source) {
    struct Differs {};
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    try {
        source([&](QByteArrayView bytes) {
            if (file.read(bytes.size()) != bytes) {
                throw Differs();
            }
        });
    } catch (const Differs&) {
        return false;
    }
    return file.atEnd();
}

void checkWritable(const FileContents& file) {
    staged(file.path, sourceOf(file));
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw FileError(path, QObject::tr("the folder cannot be made"));
    }
}

QString resolvedPath(const QString& path) {
    const QFileInfo file(path);
    const QString folder = file.dir().canonicalPath();
    if (!folder.isEmpty()) {
        return withCaseOnDisk(QDir(folder).filePath(file.fileName()));
    }
    const QFileInfo clean(QDir::cleanPath(file.absoluteFilePath()));
    return clean.path() == clean.filePath()
               ? clean.filePath()
               : QDir(resolvedPath(clean.path())).filePath(clean.fileName());
}

QString givenPath(const QString& path) {
    // Windows takes ".." out of a path by its text, and has paths that lack only their drive.
    if (onWindows) {
        return withCaseOnDisk(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    }
    const QString absolute = QDir::current().filePath(path);
    const qsizetype up = absolute.lastIndexOf(u"/../");
    const QString start = up < 0 ? QString() : QDir(absolute.left(up + 3)).canonicalPath();
    return QDir::cleanPath(start.isEmpty() ? absolute : QString(start + absolute.mid(up + 3)));
}

QString anchoredPath(const QString& path, const QString& folder) {
    for (qsizetype end = path.lastIndexOf(u'/'); end > 0 && !isInFolder(path, folder);
         end = path.lastIndexOf(u'/', end - 1)) {
        const QString real = QDir(path.left(end)).canonicalPath();
        if (!real.isEmpty() && (real == folder || isInFolder(folder, real))) {
            return QDir::cleanPath(real + path.mid(end));
        }
    }
    return path;
}

bool isInFolder(const QString& path, const QString& folder) {
    return path.startsWith(folder.endsWith(u'/') ? folder : QString(folder + u'/'),
                           onWindows ? Qt::CaseInsensitive : Qt::CaseSensitive);
}

QString stemOf(const QString& path) {
    static const QRegularExpression ending(QStringLiteral(R"((\.(level|props|upstage))?\.[^.]*$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(ending);
}

} // namespace upstage
