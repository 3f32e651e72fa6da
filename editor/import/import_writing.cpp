#include "import/import_writing.hpp"

#include "formats/joint_save.hpp"
#include "import/merge/file_merge.hpp"

namespace upstage {
namespace {

/// Returns a planned file with the changes that were written to it since it had the bytes `basis`.
QByteArray withChangesSince(const QByteArray& basis, const FileContents& planned) {
    const QByteArray now = readFile(planned.path);
    if (now == basis || now == planned.bytes) {
        return planned.bytes;
    }
    // Two new files of one name may hold different tilesets.
    if (!basis.isEmpty()) {
        if (FileMerge merge = mergeFiles(basis, now, planned.bytes, planned.path);
            merge.conflicts.isEmpty()) {
            return std::move(merge.ours);
        }
    }
    throw StalePlan(planned.path, QObject::tr("has changed during the import; import again"));
}

} // namespace

void writeImport(const ImportPlan& plan) {
    const QString& owner = plan.project.isEmpty() ? plan.output : plan.project;
    QStringList paths{owner};
    for (const FileContents& file : plan.files) {
        makeFolder(QFileInfo(file.path).path());
        paths << file.path;
    }
    const FolderLocks locks(paths);
    std::vector<FileContents> files = plan.files;
    for (FileContents& file : files) {
        if (plan.basis.contains(file.path) && QFileInfo(file.path).isFile()) {
            file.bytes = withChangesSince(plan.basis[file.path], file);
        }
    }
    writeJointly(files, owner);
}

} // namespace upstage
