#include "scene/image_cache.hpp"

#include "formats/images.hpp"

namespace upstage {

ImageCache::ImageCache(const std::map<QString, QImage>& made) {
    for (const auto& [path, image] : made) {
        entries_.insert(path, {{image.convertToFormat(QImage::Format_ARGB32_Premultiplied)}});
    }
}

ImageCache& ImageCache::holdLittle() {
    holdsLittle_ = true;
    return *this;
}

ImageCache::Entry ImageCache::get(const QString& path) {
    if (!entries_.contains(path)) {
        makeRoom();
        Entry entry;
        try {
            entry.image = readArt(path);
        } catch (const MemoryError& error) {
            noteMemoryError(entry.error = error.message());
        } catch (const FileError& error) {
            entry.error = error.message();
        }
        entries_.insert(path, {entry, ++uses_});
    }
    Slot& slot = entries_[path];
    slot.lastUse = slot.lastUse == 0 ? 0 : ++uses_;
    return slot.entry;
}

void ImageCache::noteMemoryError(const QString& message) {
    memoryError_ = memoryError_.isEmpty() ? message : memoryError_;
}

/// The latest image always stays, because a prop may take its parts from two sheets in turn.
void ImageCache::makeRoom() {
    constexpr qsizetype smallImageBytes = 1 << 20;
    constexpr qsizetype keptBytes = qsizetype{128} << 20;
    if (!holdsLittle_) {
        return;
    }
    std::map<qint64, QString, std::greater<>> large;
    for (auto slot = entries_.cbegin(); slot != entries_.cend(); ++slot) {
        if (slot->lastUse > 0 && slot->entry.image.sizeInBytes() > smallImageBytes) {
            large[slot->lastUse] = slot.key();
        }
    }
    qsizetype bytes = 0;
    for (const auto& [lastUse, path] : large) {
        bytes += entries_[path].entry.image.sizeInBytes();
        if (bytes > keptBytes && lastUse != large.begin()->first) {
            entries_.remove(path);
        }
    }
}

} // namespace upstage
