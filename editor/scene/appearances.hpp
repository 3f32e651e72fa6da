#pragma once

#include "model/document.hpp"
#include "scene/appearance.hpp"

#include <QSet>

namespace upstage {

/// Builds the appearances of a document's props when they are first wanted, and again once a prop
/// or one of its images has changed.
class Appearances : public QObject {
    Q_OBJECT

public:
    explicit Appearances(const Document& document);

    /// A placeholder if the document has no such prop.
    std::shared_ptr<const Appearance> get(const QString& reference, const QString& animation = {},
                                          QRgb tint = noTint);
    ImageCache& images() { return images_; }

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
    struct Entry {
        std::optional<Prop> source;
        /// By animation and tint.
        QHash<std::pair<QString, QRgb>, std::shared_ptr<const Appearance>> built;
    };

    template <typename Stale>
    void forget(Stale stale);
    void forgetEdited();

    const Document& document_;
    ImageCache images_;
    QHash<QString, Entry> entries_;
};

} // namespace upstage
