#include "formats/joint_save.hpp"

#include "formats/letter_case.hpp"
#include "formats/level_format.hpp"
#include "formats/project_files.hpp"
#include "formats/props_format.hpp"
#include "model/names.hpp"

#include <QCryptographicHash>
#include <QDataStream>

namespace upstage {
namespace {

constexpr QLatin1String journalEnding(".upstage-save");
constexpr quint32 journalVersion = 1;
/// These times are in milliseconds.
constexpr int lockTimeout = 10'000;
constexpr int staleLockAge = 300;

struct Replacement {
    FileContents file;
    /// The digest of the file that is replaced.
    QByteArray before;
};

/// Returns the file that a link points to, because a save writes through links.
QFileInfo realFile(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    return QFileInfo(real.isEmpty() ? resolvedPath(path) : withCaseOnDisk(real));
}

QString journalPathOf(const QString& levelPath) {
    const QFileInfo level = realFile(levelPath);
    return level.dir().filePath(u'.' + level.fileName() + journalEnding);
}

/// Returns whether the file is the journal's own level, or a level or import record beside it. A
/// project's journal also covers those below it, and its prop sets.
bool isBesideJournal(const QString& journal, const QString& path) {
    const QFileInfo file = realFile(path);
    const QString folder = QFileInfo(journal).path();
    const QString name = file.fileName();
    const bool ours = name.endsWith(levelEnding) || name.endsWith(recordEnding);
    const bool isCovered =
        isProjectFile(journal.chopped(journalEnding.size()))
            ? (ours || name.endsWith(propsEnding)) && isInFolder(file.filePath(), folder)
            : ours && file.path() == folder;
    return journalPathOf(path) == journal || isCovered;
}

bool isPropSetText(const QByteArray& bytes) {
    return bytes.contains(propsFormat);
}

/// A journal may come with a folder from anywhere. So it may replace only prop sets, and the levels
/// and import records beside it.
bool journalMayReplace(const QString& journal, const QString& path) {
    return isBesideJournal(journal, path) ||
           (QFileInfo(path).isFile() && isPropSetText(readFile(path)));
}

/// Paths are relative, so that the folder can be moved before it is opened again.
QByteArray journalBytes(const std::vector<Replacement>& replacements, const QDir& folder) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << journalVersion;
    for (const auto& [file, before] : replacements) {
        stream << folder.relativeFilePath(realFile(file.path).filePath()) << before << file.bytes;
    }
    return bytes;
}

std::vector<Replacement> parseJournal(const QByteArray& bytes, const QString& journal) {
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 version = 0;
    stream >> version;
    std::vector<Replacement> replacements;
    while (version == journalVersion && stream.status() == QDataStream::Ok && !stream.atEnd()) {
        auto& [file, before] = replacements.emplace_back();
        stream >> file.path >> before >> file.bytes;
        file.path = QDir::cleanPath(QFileInfo(journal).dir().filePath(file.path));
    }
    if (version != journalVersion || stream.status() != QDataStream::Ok) {
        throw FileError(
            journal, QObject::tr("is the record of a save that was cut short, but is damaged or "
                                 "from a newer Upstage; remove it to open the files as they are"));
    }
    return replacements;
}

/// Returns the files that are left to write. If someone has changed a file since, it stays, and the
/// saved version goes beside it.
std::vector<FileContents> restOfSave(const std::vector<Replacement>& replacements,
                                     const QString& journal) {
    std::vector<FileContents> rest;
    bool begun = false;
    for (const auto& [file, before] : replacements) {
        const QByteArray now = digestOnDisk(file.path);
        begun |= now != before;
        if (now != digestOf(file.bytes) && journalMayReplace(journal, file.path)) {
            rest.push_back(
                {now == before ? file.path : pathBeside(file.path, "interrupted"), file.bytes});
        }
    }
    // If no file has changed, someone may have restored them on purpose from version control.
    return begun ? rest : std::vector<FileContents>();
}

void finishSave(const QString& journal) {
    QFile file(journal);
    if (!file.open(QIODevice::ReadOnly) && !file.exists()) {
        return;
    }
    const QByteArray bytes = file.readAll();
    file.close();
    const std::vector<Replacement> replacements = parseJournal(bytes, journal);
    QStringList paths{journal};
    for (const Replacement& replacement : replacements) {
        if (journalMayReplace(journal, replacement.file.path)) {
            paths << replacement.file.path;
        }
    }
    const FolderLocks locks(paths);
    if (digestOnDisk(journal) != digestOf(bytes)) {
        return; // The writer was still running, and has finished.
    }
    try {
        writeFiles(restOfSave(replacements, journal));
    } catch (const FileError& error) {
        throw FileError(journal, QObject::tr("holds a save that was cut short and cannot be "
                                             "finished. %1")
                                     .arg(error.message()));
    }
    QFile::remove(journal);
}

} // namespace

FolderLocks::FolderLocks(const QStringList& paths) {
    QStringList folders;
    for (const QString& path : paths) {
        folders << realFile(path).path();
    }
    // Lock in a fixed order, so that two saves cannot wait for each other.
    folders.sort();
    folders.removeDuplicates();
    for (const QString& folder : folders) {
        // If no lock can be made, nothing can be written either. The write reports the clearer
        // error. Windows marks folders such as Documents read-only, and still writes in them.
        if (!onWindows && !QFileInfo(folder).isWritable()) {
            continue;
        }
        QLockFile& lock = *locks_.emplace_back(
            std::make_unique<QLockFile>(QDir(folder).filePath(".upstage-lock")));
        // The system protects the lock of a running owner, however old the lock is.
        lock.setStaleLockTime(staleLockAge);
        if (!lock.tryLock(lockTimeout) && lock.error() == QLockFile::LockFailedError) {
            throw FileError(folder, QObject::tr("another Upstage is still saving here"));
        }
    }
}

void writeJointly(const std::vector<FileContents>& files, const QString& levelPath) {
    const QString journal = journalPathOf(levelPath);
    // Files that the journal may not replace are written first. No saved level uses them yet.
    std::vector<FileContents> steps;
    std::vector<Replacement> replacements;
    QHash<QString, QByteArray> earlier;
    for (const FileContents& file : files) {
        const bool exists = QFileInfo(file.path).isFile();
        const QByteArray old = exists ? readFile(file.path) : QByteArray();
        if (exists) {
            earlier[file.path] = old;
        }
        if (isBesideJournal(journal, file.path) || isPropSetText(old)) {
            replacements.push_back({file, exists ? digestOf(old) : QByteArray()});
        } else {
            steps.push_back(file);
        }
    }
    if (replacements.size() > 1) {
        steps.push_back({journal, journalBytes(replacements, QFileInfo(journal).dir())});
    }
    for (const Replacement& replacement : replacements) {
        steps.push_back(replacement.file);
    }
    try {
        writeFiles(steps);
    } catch (const FileError&) {
        // Roll back in reverse, so that the journal outlives a half-done save even if this fails
        // too.
        std::ranges::reverse(steps);
        for (const FileContents& step : steps) {
            if (digestOnDisk(step.path) != digestOf(step.bytes)) {
                continue;
            }
            if (!earlier.contains(step.path)) {
                QFile::remove(step.path);
            } else if (earlier[step.path] != step.bytes) {
                writeFiles({{step.path, earlier[step.path]}});
            }
        }
        // The designer does not know the journal, so try to name a real file with the same error.
        std::ranges::for_each(files, checkWritable);
        throw;
    }
    QFile::remove(journal);
}

bool finishSaves(const QString& path) {
    QFileInfoList journals = realFile(path).dir().entryInfoList(
        {".*" + QString(journalEnding)}, QDir::Files | QDir::Hidden | QDir::NoSymLinks);
    if (const QString project = findProject(path); !project.isEmpty()) {
        if (const QFileInfo journal(journalPathOf(project));
            journal.isFile() && !journal.isSymLink()) {
            journals << journal;
        }
    }
    for (const QFileInfo& journal : journals) {
        finishSave(journal.filePath());
    }
    return !journals.isEmpty();
}

QByteArray digestOnDisk(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result()
               : QByteArray();
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

QString pathBeside(const QString& path, const QString& word) {
    const QFileInfo file(path);
    const QString stem = stemOf(path);
    const auto pathFor = [&](const QString& name) {
        return file.dir().filePath(name + file.fileName().sliced(stem.size()));
    };
    return pathFor(unusedName(
        stem + u'-' + word, [&](const QString& name) { return QFileInfo::exists(pathFor(name)); }));
}

} // namespace upstage
