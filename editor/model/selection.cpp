#include "model/selection.hpp"

namespace upstage {

Selection::Selection(const Document& document)
    : document_(document), layer_(document.layerCount() - 1) {
    connect(&document, &Document::objectsRemoved, this, [this] { mayBeStale_ = true; });
    connect(&document, &Document::tilesChanged, this,
            [this] { mayBeStale_ |= names_.size() > ids_.size(); });
    connect(&document, &Document::replaced, this, [this] { mayBeStale_ = tilesRenamed_ = true; });
    connect(&document, &Document::layerChanged, this, [this](int index, const LayerSettings& old) {
        mayBeStale_ |= !markers_.isEmpty();
        if (names_.size() > ids_.size() && document_.layer(index).settings.name != old.name) {
            mayBeStale_ = tilesRenamed_ = true;
        }
    });
    connect(&document, &Document::layerInserted, this, [this](int index) {
        layer_ = index;
        mayBeStale_ = tilesRenamed_ = true;
    });
    connect(&document, &Document::layerRemoved, this, [this](int index) {
        layer_ -= index <= layer_ ? 1 : 0;
        mayBeStale_ = tilesRenamed_ = true;
    });
    connect(&document, &Document::changed, this, &Selection::followDocument);
}

void Selection::select(const QStringList& names) {
    assign(names);
    if (!ids_.isEmpty()) {
        setLayer(document_.locate(ids_.back())->layer);
    }
}

void Selection::toggle(const QString& name) {
    QStringList names = all();
    if (!names.removeOne(name)) {
        names << name;
    }
    select(names);
}

void Selection::setLayer(int layer) {
    if (std::exchange(layer_, layer) != layer) {
        emit layerChanged();
    }
}

std::optional<int> Selection::objectLayer() const {
    for (int distance = 0; distance < document_.layerCount(); ++distance) {
        for (const int layer : {layer_ + distance, layer_ - distance}) {
            if (layer >= 0 && layer < document_.layerCount() &&
                document_.layer(layer).settings.editable() &&
                !document_.layer(layer).settings.grid) {
                return layer;
            }
        }
    }
    return std::nullopt;
}

void Selection::assign(const QStringList& names) {
    QStringList wanted = names;
    wanted.removeDuplicates();
    QStringList markers = wanted;
    markers.removeIf([&](const QString& name) {
        return !document_.locateMarker(name) || document_.layerOf(name);
    });
    wanted.removeIf([&](const QString& name) { return !document_.layerOf(name); });
    QStringList ids = wanted;
    ids.removeIf([&](const QString& name) { return !document_.locate(name); });
    if (wanted != names_ || ids != ids_ || markers != markers_) {
        markers_ = markers;
        names_ = wanted;
        ids_ = ids;
        const QStringList selected = all();
        members_ = {selected.begin(), selected.end()};
        emit changed();
    }
}

void Selection::followDocument() {
    if (std::exchange(mayBeStale_, false)) {
        layer_ = std::min(std::max(layer_, 0), document_.layerCount() - 1);
        assign((std::exchange(tilesRenamed_, false) ? ids_ : names_) + markers_);
        emit layerChanged();
    }
}

} // namespace upstage
