#pragma once

#include "formats/files.hpp"

#include <QLockFile>

#include <memory>

/// Replaces all files of a save or an import together, with a write-ahead journal. The system
/// replaces only one file at a time, so the new contents first go into a journal beside the level.
/// An interrupted save is finished from there. These functions throw FileError.
namespace upstage {

/// Keeps other Upstage processes from saving in the folders of these files while it exists.
class FolderLocks {
public:
    explicit FolderLocks(const QStringList& paths);

private:
    std::vector<std::unique_ptr<QLockFile>> locks_;
};

/// Writes all of the files or none. The caller must hold their locks and that of the level. For
/// files in several folders of a project, `levelPath` is the path of the project.
void writeJointly(const std::vector<FileContents>& files, const QString& levelPath);

/// Waits for running saves in the folder of this file and in its project, and finishes interrupted
/// ones. Returns whether there were any.
bool finishSaves(const QString& path);

/// Returns an empty digest for a file that is missing or cannot be read.
QByteArray digestOnDisk(const QString& path);
QByteArray digestOf(const QByteArray& bytes);

/// Returns an unused name such as "street-WORD.level.json", beside "street.level.json".
QString pathBeside(const QString& path, const QString& word);

} // namespace upstage
