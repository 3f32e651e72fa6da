#include "formats/file_watcher.hpp"

#include <QFileInfo>
#include <QSet>

namespace upstage {

FileWatcher::FileWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(200);
    const auto checkSoon = [this] { quiet_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&quiet_, &QTimer::timeout, this, &FileWatcher::checkFiles);
    connect(&patrol_, &QTimer::timeout, this, &FileWatcher::checkFolders);
    patrol_.start(1'000);
}

FileWatcher::Stamp FileWatcher::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void FileWatcher::watch(const QStringList& paths) {
    for (const QString& path : paths) {
        if (!stamps_.contains(path)) {
            stamps_.insert(path, stampOf(path));
        }
    }
    renewWatches();
}

void FileWatcher::renewWatches() {
    // A file that is replaced, or not there yet, shows only as a change of a folder above it.
    QSet<QString> wanted;
    for (auto entry = stamps_.keyBegin(); entry != stamps_.keyEnd(); ++entry) {
        wanted << *entry;
        QString folder = QFileInfo(*entry).path();
        while (!wanted.contains(folder) && !QFileInfo::exists(folder) &&
               QFileInfo(folder).path() != folder) {
            folder = QFileInfo(folder).path();
        }
        wanted << folder;
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        wanted.remove(path);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
    for (const QString& folder : watcher_.directories()) {
        if (wanted.contains(folder)) {
            folderStamps_.insert(folder, stampOf(folder));
        }
    }
}

void FileWatcher::checkFolders() {
    for (const QString& folder : watcher_.directories()) {
        // Another folder may have this path now, and it needs a watch of its own.
        if (stampOf(folder) != folderStamps_.value(folder)) {
            watcher_.removePath(folder);
            quiet_.start();
        }
    }
}

void FileWatcher::checkFiles() {
    // Watch first, so that nothing changes unseen between the two steps.
    renewWatches();
    QStringList touched;
    for (auto entry = stamps_.begin(); entry != stamps_.end(); ++entry) {
        if (const Stamp now = stampOf(entry.key()); std::exchange(*entry, now) != now) {
            touched << entry.key();
        }
    }
    if (!touched.isEmpty()) {
        // A path that was changed may now be another file.
        watcher_.removePaths(touched);
        renewWatches();
        touched.sort();
        emit changed(touched);
    }
}

} // namespace upstage
