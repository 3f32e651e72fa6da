#pragma once

#include <QHash>
#include <QImage>

#include <map>

namespace upstage {

/// Reads each file of art once.
class ImageCache {
public:
    struct Entry {
        /// Null if the file cannot be read, and then `error` says why.
        QImage image;
        QString error;
    };

    ImageCache() = default;
    /// With images that are not on disk.
    explicit ImageCache(const std::map<QString, QImage>& made);

    Entry get(const QString& path);
    void forget(const QString& path) { entries_.remove(path); }

private:
    QHash<QString, Entry> entries_;
};

} // namespace upstage
