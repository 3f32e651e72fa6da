#include "ui/session/disk_watcher.hpp"

namespace upstage {
namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

DiskWatcher::DiskWatcher(OpenLevel& level) : level_(level) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(200);
    const auto checkSoon = [this] { quiet_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&quiet_, &QTimer::timeout, this, &DiskWatcher::checkFiles);
    const auto watchUnlessDragging = [this] {
        level_.document().inGesture() ? quiet_.start() : watch();
    };
    connect(&level, &OpenLevel::filesChanged, this, &DiskWatcher::watch);
    connect(&level.document(), &Document::propsChanged, this, watchUnlessDragging);
    connect(&level.document(), &Document::replaced, this, &DiskWatcher::watch);
    watch();
}

void DiskWatcher::watch() {
    const QStringList paths = level_.files().knownPaths() + level_.live().appearances.imagePaths();
    // A file that is replaced, or not there yet, shows only as a change of its folder.
    QSet<QString> wanted;
    for (const QString& path : paths) {
        wanted << path << QFileInfo(path).path();
        if (!stamps_.contains(path)) {
            stamps_.insert(path, stampOf(path));
        }
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        wanted.remove(path);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
}

void DiskWatcher::checkFiles() {
    if (level_.document().inGesture()) {
        quiet_.start();
        return;
    }
    QStringList touched;
    for (auto entry = stamps_.begin(); entry != stamps_.end(); ++entry) {
        if (const FileStamp now = stampOf(entry.key()); std::exchange(*entry, now) != now) {
            touched << entry.key();
        }
    }
    watch();
    if (touched.isEmpty()) {
        return;
    }
    level_.live().appearances.reloadImages(touched);
    if (std::ranges::any_of(level_.files().changedOnDisk(),
                            [&](const QString& path) { return touched.contains(path); })) {
        emit documentsChanged();
    }
}

} // namespace upstage
