#pragma once

#include "model/document.hpp"

#include <QSet>

namespace upstage {

/// The selected objects, in the order in which they were picked, and the current layer. It follows
/// the document, so it never names what is gone.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    const QStringList& ids() const { return ids_; }
    bool contains(const QString& id) const { return members_.contains(id); }
    /// Leaves out repeats and what is not an object. The last one's layer becomes current.
    void select(const QStringList& ids);
    void toggle(const QString& id);

    /// -1 in a level without layers.
    int layer() const { return layer_; }
    void setLayer(int layer);
    /// The layer that new objects go to: the current one if it takes them, or else the nearest.
    std::optional<int> objectLayer() const;

signals:
    void changed();
    void layerChanged();

private:
    void assign(const QStringList& ids);
    void followDocument();

    const Document& document_;
    QStringList ids_;
    QSet<QString> members_;
    int layer_;
    bool mayHaveLost_ = false;
};

} // namespace upstage
