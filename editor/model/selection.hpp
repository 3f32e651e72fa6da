#pragma once

#include "model/document.hpp"

#include <QSet>

/// Tracks what the designer has selected in a document.
namespace upstage {

/// The selected objects, in the order in which they were picked, and the current layer. It follows
/// the document, so it never names a removed object.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    const QStringList& ids() const { return ids_; }
    bool contains(const QString& id) const { return members_.contains(id); }
    /// Selects the objects, and ignores repeated and unknown ids. The last object's layer becomes
    /// current.
    void select(const QStringList& ids);
    void toggle(const QString& id);

    /// Returns the current layer, or -1 in a level without layers.
    int layer() const { return layer_; }
    void setLayer(int layer);
    /// Returns the layer that new objects go to. That is the current layer if it accepts them, or
    /// else the nearest one that does.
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
    bool mayBeStale_ = false;
};

} // namespace upstage
