#pragma once

#include "model/document.hpp"

#include <QMap>
#include <QObject>

/// Tracks which objects and markers refer to which.
namespace upstage {

/// A custom property of type "object" that names a target.
struct Link {
    QString from;
    QString property;
    QString to;

    friend bool operator==(const Link&, const Link&) = default;
};

/// Follows a document edit by edit, so that a drag never searches the whole level.
class LinkList : public QObject {
    Q_OBJECT

public:
    explicit LinkList(const Document& document);

    /// Returns the links by the id that they start from.
    const QMap<QString, std::vector<Link>>& links() const { return links_; }

signals:
    /// A link has changed, or a target may have come or gone.
    void changed();

private:
    void readAll();
    void read(const QStringList& ids);
    void followMarkers(int layer, const LayerSettings& before);

    const Document& document_;
    QMap<QString, std::vector<Link>> links_;
};

} // namespace upstage
