#pragma once

#include "formats/byte_sink.hpp"
#include "formats/file_error.hpp"

#include <QOperatingSystemVersion>

#include <vector>

/// Reads and writes whole files. These functions throw FileError.
namespace upstage {

inline constexpr bool onWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

struct FileContents {
    QString path;
    QByteArray bytes;
};

QByteArray readFile(const QString& path);

/// Replaces each file completely or not at all. Files go in batches of 128. No file of a batch is
/// replaced until the whole batch is on disk.
void writeFiles(const std::vector<FileContents>& files);
/// Does the same for one file that is made while it is written.
void writeFile(const QString& path, const ByteSource& source);
/// Returns whether the file exists and has just these bytes.
bool fileHolds(const QString& path, const ByteSource& source);

/// Throws the error that writing the file would throw, but leaves the file unchanged.
void checkWritable(const FileContents& file);

/// Creates the folder and any missing parent folders.
void makeFolder(const QString& path);

/// Returns an absolute path whose folder, if it exists, has no links. Then ".." in a path relative
/// to the file means the same to Upstage and to the system.
QString resolvedPath(const QString& path);

/// Returns an absolute path that keeps its links, except for those that ".." leads out of.
QString givenPath(const QString& path);

/// Returns the path that a file in the resolved `folder` should store. Links above the folder are
/// resolved. Other links are kept, because they may lead elsewhere on another machine.
QString anchoredPath(const QString& path, const QString& folder);

/// Returns whether `path` is in `folder` or below it. It compares only the text.
bool isInFolder(const QString& path, const QString& folder);

/// Returns "street" for "levels/street.level.json".
QString stemOf(const QString& path);

} // namespace upstage
