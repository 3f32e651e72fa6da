#include "scene/image_cache.hpp"

#include "formats/images.hpp"

namespace upstage {

ImageCache::ImageCache(const std::map<QString, QImage>& made) {
    for (const auto& [path, image] : made) {
        entries_.insert(path, {image.convertToFormat(QImage::Format_ARGB32_Premultiplied)});
    }
}

ImageCache::Entry ImageCache::get(const QString& path) {
    if (!entries_.contains(path)) {
        try {
            entries_.insert(path, {readArt(path)});
        } catch (const FileError& error) {
            entries_.insert(path, {{}, error.message()});
        }
    }
    return entries_.value(path);
}

} // namespace upstage
