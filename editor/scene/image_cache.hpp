#pragma once

#include <QHash>
#include <QImage>

#include <map>

/// Caches the images that art is made from.
namespace upstage {

/// Reads each image file only once, unless it is told to hold little.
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

    /// From now on, it lets go of the images that were used longest ago, once they are large. This
    /// suits a single pass over much art.
    ImageCache& holdLittle();

    Entry get(const QString& path);
    void forget(const QString& path) { entries_.remove(path); }

    /// The message of the first time that memory ran out for art, which then got a placeholder.
    const QString& memoryError() const { return memoryError_; }
    void noteMemoryError(const QString& message);

private:
    struct Slot {
        Entry entry;
        /// The value of `uses_` at its last use. It is 0 for an image that is not on disk.
        qint64 lastUse = 0;
    };

    void makeRoom();

    QHash<QString, Slot> entries_;
    qint64 uses_ = 0;
    bool holdsLittle_ = false;
    QString memoryError_;
};

} // namespace upstage
