#include "scene/image_cache.hpp"

#include "formats/images.hpp"

namespace upstage {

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
