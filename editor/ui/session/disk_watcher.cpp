#include "ui/session/disk_watcher.hpp"

#include <algorithm>

namespace upstage {

DiskWatcher::DiskWatcher(OpenLevel& level) : level_(level) {
    later_.setSingleShot(true);
    later_.setInterval(200);
    connect(&later_, &QTimer::timeout, this, &DiskWatcher::followFiles);
    connect(&watcher_, &FileWatcher::changed, this, [this](const QStringList& paths) {
        touched_ += QSet<QString>(paths.begin(), paths.end());
        followFiles();
    });
    const auto watchUnlessDragging = [this] {
        level_.document().inGesture() ? later_.start() : watch();
    };
    connect(&level, &OpenLevel::filesChanged, this, &DiskWatcher::watch);
    connect(&level.document(), &Document::propsChanged, this, watchUnlessDragging);
    connect(&level.document(), &Document::replaced, this, &DiskWatcher::watch);
    watch();
}

void DiskWatcher::watch() {
    watcher_.watch(level_.files().knownPaths() + level_.live().appearances.imagePaths());
}

void DiskWatcher::followFiles() {
    if (level_.document().inGesture()) {
        later_.start();
        return;
    }
    watch();
    const QSet<QString> touched = std::exchange(touched_, {});
    if (touched.isEmpty()) {
        return;
    }
    level_.live().appearances.reloadImages(touched.values());
    const auto anyTouched = [&](const QStringList& paths) {
        return std::ranges::any_of(paths,
                                   [&](const QString& one) { return touched.contains(one); });
    };
    const QStringList changed = level_.files().changedOnDisk();
    if (anyTouched(changed)) {
        emit documentsChanged();
    } else if (changed.isEmpty() && anyTouched(level_.files().knownPaths())) {
        // Files that were gone are back as they were, so the level is no longer their only copy.
        level_.compareWithFiles();
    }
}

} // namespace upstage
