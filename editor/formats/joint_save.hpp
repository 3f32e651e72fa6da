#pragma once

#include "formats/files.hpp"

#include <QLockFile>

#include <memory>

/// Replacing the files of a save or an import as one. The system replaces only one file at a time,
/// so the new contents first go into a journal beside the level, from which a save that was cut
/// short is finished. These throw FileError.
namespace upstage {

/// While it lasts, no other Upstage saves in the folders of these files.
class FolderLocks {
public:
    explicit FolderLocks(const QStringList& paths);

private:
    std::vector<std::unique_ptr<QLockFile>> locks_;
};

/// Writes all of the files or none. The caller holds their locks and the level's.
void writeJointly(const std::vector<FileContents>& files, const QString& levelPath);

/// Waits for the saves that are under way in the folder of this file, and finishes those that were
/// cut short. Gives whether there were any.
bool finishSaves(const QString& path);

/// Empty for a file that is not there or cannot be read.
QByteArray digestOnDisk(const QString& path);
QByteArray digestOf(const QByteArray& bytes);

/// A free name such as "street-WORD.level.json", beside "street.level.json".
QString pathBeside(const QString& path, const QString& word);

} // namespace upstage
