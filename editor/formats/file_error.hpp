#pragma once

#include <QDir>
#include <QString>

#include <stdexcept>

/// The exception that all file operations throw.
namespace upstage {

/// The error for a file that cannot be read or written. The message names the file, the place and
/// the cause.
class FileError : public std::runtime_error {
public:
    FileError(const QString& path, const QString& cause, int line = 0)
        : std::runtime_error((QDir::toNativeSeparators(path) +
                              (line > 0 ? u':' + QString::number(line) : QString()) + ": " + cause)
                                 .toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace upstage
