#pragma once

#include "model/document.hpp"
#include "scene/appearance.hpp"

#include <QSet>

namespace upstage {

/// The images and appearances that are built so far. It is a plain value, so one thread can fill it
/// and hand it to another.
struct ArtCache {
    struct Entry {
        /// The prop as it was when its appearances were built. It is empty for a missing prop.
        std::optional<Prop> source;
        /// The appearances, by animation and tint.
        QHash<std::pair<QString, QRgb>, std::shared_ptr<const Appearance>> built;
    };

    ImageCache images;
    /// The entries, by prop reference.
    QHash<QString, Entry> entries;
};

/// Builds the appearances of a document's props when they are first wanted, and again once a prop
/// or one of its images has changed.
class Appearances : public QObject {
    Q_OBJECT

public:
    /// Starts from `cache`, which must have been built from the same props.
    explicit Appearances(const Document& document, ArtCache cache = {});

    /// A placeholder if the document has no such prop.
    std::shared_ptr<const Appearance> get(const QString& reference, const QString& animation = {},
                                          QRgb tint = noTint);
    ImageCache& images() { return cache_.images; }
    /// Moves the cache out of an object that is no longer needed.
    ArtCache takeCache() && { return std::move(cache_); }

    /// The images and heightmaps of all of the document's props.
    QStringList imagePaths() const;
    /// For files that have changed on disk.
    void reloadImages(const QStringList& paths);

signals:
    /// `get` may now give something else for these props.
    void changed(const QSet<QString>& references);
    /// Follows `changed` where no edit of the document was the cause.
    void reloaded();

private:
    template <typename Stale>
    void forget(Stale stale);
    void forgetEdited();

    const Document& document_;
    ArtCache cache_;
};

} // namespace upstage
