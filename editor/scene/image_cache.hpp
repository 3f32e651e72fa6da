#pragma once

#include <QHash>
#include <QImage>

#include <map>

/// Caches the images that art is made from.
namespace upstage {

/// Reads each image file only once.
class ImageCache {
public:
    struct Entry {
        /// The image. It is null if the file cannot be read, and then `error` says why.
        QImage image;
        QString error;
    };

    ImageCache() = default;
    /// Starts with images that are not on disk.
    explicit ImageCache(const std::map<QString, QImage>& made);

    Entry get(const QString& path);
    void forget(const QString& path) { entries_.remove(path); }

private:
    QHash<QString, Entry> entries_;
};

} // namespace upstage
