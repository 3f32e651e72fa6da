#pragma once

#include "model/document.hpp"

#include <QSet>

/// Tracks what the designer has selected in a document.
namespace upstage {

/// The selected objects and tiles, in the order in which they were picked, and the current layer.
/// It follows the document, so it never names what was removed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    /// Returns only the objects. Tiles are selected just to explain and pin their order.
    const QStringList& ids() const { return ids_; }
    const QStringList& names() const { return names_; }
    /// Markers have no order, so they are not among the names.
    const QStringList& markers() const { return markers_; }
    QStringList objectsAndMarkers() const { return ids_ + markers_; }
    QStringList all() const { return names_ + markers_; }
    bool contains(const QString& name) const { return members_.contains(name); }
    /// Selects objects, tiles and markers, and ignores repeated and unknown names. The last
    /// object's layer becomes current.
    void select(const QStringList& names);
    void toggle(const QString& name);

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
    void assign(const QStringList& names);
    void followDocument();

    const Document& document_;
    QStringList names_;
    QStringList ids_;
    QStringList markers_;
    QSet<QString> members_;
    int layer_;
    bool mayBeStale_ = false;
    /// The layers have changed, so a tile's name may now mean another tile.
    bool tilesRenamed_ = false;
};

} // namespace upstage
