#pragma once

#include "formats/file_error.hpp"

#include <vector>

/// Whole files in and out. These throw FileError.
namespace upstage {

struct FileContents {
    QString path;
    QByteArray bytes;
};

QByteArray readFile(const QString& path);

/// Each file is replaced whole or not at all. They go in batches of 128, and none of a batch is
/// replaced until all of it has been written out in full.
void writeFiles(const std::vector<FileContents>& files);

/// Fails as writing the file would, and leaves it as it is.
void rehearseWrite(const FileContents& file);

/// With the folders above it, as far as they are not there.
void makeFolder(const QString& path);

/// An absolute path whose folder, where it exists, is free of links, so that ".." in a path
/// relative to the file means what it does to the system.
QString resolvedPath(const QString& path);

/// "street" for "levels/street.level.json".
QString stemOf(const QString& path);

} // namespace upstage
