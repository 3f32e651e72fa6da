#pragma once

#include <QFile>

#include <sys/resource.h>

/// Simulates faults of the disk while an object exists, for root as for any user.
namespace support {

/// Keeps every file from growing past this many bytes.
class FullDisk {
public:
    explicit FullDisk(int room);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    rlimit before_{};
};

/// Keeps this thread from writing to a file or a folder.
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
