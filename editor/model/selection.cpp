#include "model/selection.hpp"

namespace upstage {

Selection::Selection(const Document& document)
    : document_(document), layer_(document.layerCount() - 1) {
    const auto markStale = [this] { mayBeStale_ = true; };
    connect(&document, &Document::objectsRemoved, this, markStale);
    connect(&document, &Document::replaced, this, markStale);
    connect(&document, &Document::layerInserted, this, [this](int index) {
        layer_ = index;
        mayBeStale_ = true;
    });
    connect(&document, &Document::layerRemoved, this, [this](int index) {
        layer_ -= index <= layer_ ? 1 : 0;
        mayBeStale_ = true;
    });
    connect(&document, &Document::changed, this, &Selection::followDocument);
}

void Selection::select(const QStringList& ids) {
    assign(ids);
    if (!ids_.isEmpty()) {
        setLayer(document_.locate(ids_.back())->layer);
    }
}

void Selection::toggle(const QString& id) {
    QStringList ids = ids_;
    if (!ids.removeOne(id)) {
        ids << id;
    }
    select(ids);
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

void Selection::assign(const QStringList& ids) {
    QStringList wanted = ids;
    wanted.removeDuplicates();
    wanted.removeIf([&](const QString& id) { return !document_.locate(id); });
    if (wanted != ids_) {
        ids_ = wanted;
        members_ = {ids_.begin(), ids_.end()};
        emit changed();
    }
}

void Selection::followDocument() {
    if (std::exchange(mayBeStale_, false)) {
        layer_ = std::min(std::max(layer_, 0), document_.layerCount() - 1);
        assign(ids_);
        emit layerChanged();
    }
}

} // namespace upstage
