#pragma once

#include "model/document.hpp"
#include "scene/appearance.hpp"

#include <QSet>

/// Caches the appearances of a document's props.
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

/// Builds the appearances of a document's props when they are first needed, and again after a prop
/// or one of its images has changed.
class Appearances : public QObject {
    Q_OBJECT

public:
    /// Starts from `cache`, which must have been built from the same props.
    explicit Appearances(const Document& document, ArtCache cache = {});

    /// Returns the appearance, or a placeholder if the document has no such prop.
    std::shared_ptr<const Appearance> get(const QString& reference, const QString& animation = {},
                                          QRgb tint = noTint);
    /// Does the same for a prop that exists, but does not keep what it has to build.
    std::shared_ptr<const Appearance> getOnce(const QString& reference, const QString& animation,
                                              QRgb tint);
    ImageCache& images() { return cache_.images; }
    /// Moves the cache out of an object that is no longer needed.
    ArtCache takeCache() && { return std::move(cache_); }

    /// Returns the images and heightmaps of all of the document's props.
    QStringList imagePaths() const;
    /// Forgets these files, which have changed on disk, and the appearances that use them.
    void reloadImages(const QStringList& paths);

signals:
    /// `get` may now return something else for these props.
    void changed(const QSet<QString>& references);
    /// This follows `changed` when the cause was not an edit of the document.
    void reloaded();

private:
    template <typename Stale>
    void forget(Stale stale);
    void forgetEdited();

    const Document& document_;
    ArtCache cache_;
};

} // namespace upstage
