#include "project/revision.hpp"

#include "formats/joint_save.hpp"

#include <QFile>
#include <QFileInfo>
#include <QObject>

namespace upstage {

QStringList Revision::paths() const {
    QStringList all = removed;
    for (const FileContents& file : files) {
        all << file.path;
    }
    return all;
}

Revision applyRevision(const Revision& revision) {
    for (const FileContents& file : revision.files) {
        makeFolder(QFileInfo(file.path).path());
    }
    const FolderLocks locks(revision.paths() << revision.project);
    Revision inverse{revision.project};
    for (const QString& path : revision.paths()) {
        if (digestOnDisk(path) != revision.expected.value(path)) {
            throw FileError(path, revision.expected.value(path).isEmpty()
                                      ? QObject::tr("is already there")
                                      : QObject::tr("has changed in the meantime"));
        }
        if (QFileInfo::exists(path)) {
            inverse.files.push_back({path, readFile(path)});
        } else {
            inverse.removed << path;
        }
    }
    for (const FileContents& file : revision.files) {
        inverse.expected.insert(file.path, digestOf(file.bytes));
    }
    writeJointly(revision.files, revision.project);
    // Removing comes last. If it is cut short, only an unused copy is left.
    for (const QString& path : revision.removed) {
        QFile::remove(path);
    }
    return inverse;
}

} // namespace upstage
