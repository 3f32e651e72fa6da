#pragma once

#include <QFile>

#include <sys/resource.h>

/// Faults of the disk that last as long as the object, for root as for anyone.
namespace support {

/// No file can grow past this many bytes.
class FullDisk {
public:
    explicit FullDisk(int room);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    rlimit before_{};
};

/// A file or a folder that this thread cannot write to.
class ReadOnly {
public:
    explicit ReadOnly(QString path);
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ~ReadOnly();

private:
    QString path_;
    QFile::Permissions before_;
};

} // namespace support
