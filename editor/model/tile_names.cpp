#include "model/tile_names.hpp"

#include <QSet>

#include <algorithm>

namespace upstage {

TileNames::TileNames(const std::vector<const LayerSettings*>& layers) {
    QSet<QString> names;
    for (const LayerSettings* layer : layers) {
        if (layer->grid) {
            names.insert(layer->name);
        }
    }
    QHash<QString, int> lastNumbers;
    for (const LayerSettings* layer : layers) {
        QString label = layer->name;
        if (layer->grid) {
            int& number = lastNumbers[layer->name];
            number = std::max(number, 1);
            if (layers_.contains(label)) {
                while (names.contains(label)) {
                    label = layer->name + u'#' + QString::number(++number);
                }
            }
            Q_ASSERT(!layers_.contains(label));
            layers_.insert(label, static_cast<int>(labels_.size()));
        }
        labels_ << label;
    }
}

std::vector<const LayerSettings*> TileNames::settingsOf(const Level& level) {
    std::vector<const LayerSettings*> settings;
    settings.reserve(level.layers.size());
    for (const Layer& layer : level.layers) {
        settings.push_back(&layer.settings);
    }
    return settings;
}

QString TileNames::nameOf(TileLocation tile) const {
    Q_ASSERT(tile.layer >= 0 && tile.layer < labels_.size());
    return labels_[tile.layer] + u'@' + QString::number(tile.cell.column) + u',' +
           QString::number(tile.cell.row);
}

std::optional<TileLocation> TileNames::find(const QString& name) const {
    // A layer's name may hold these signs too, but a cell cannot, so the last ones count.
    const qsizetype at = name.lastIndexOf(u'@');
    const qsizetype comma = name.lastIndexOf(u',');
    const int layer = at >= 0 && comma > at ? layers_.value(name.first(at), -1) : -1;
    if (layer < 0) {
        return std::nullopt;
    }
    const QStringView text(name);
    const TileLocation tile{layer,
                            {.row = text.sliced(comma + 1).toInt(),
                             .column = text.sliced(at + 1, comma - at - 1).toInt()}};
    return nameOf(tile) == name ? std::optional(tile) : std::nullopt;
}

} // namespace upstage
