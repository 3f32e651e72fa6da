#include "model/layer_folders.hpp"

#include "model/layer_edits.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"

#include <numeric>

namespace upstage {
namespace {

void renameLayer(LayerSettings& layer, const QString& name) {
    const QString folder = folderOfLayer(name);
    if (folder != folderOfLayer(std::exchange(layer.name, name))) {
        Json::Array groups;
        for (const QString& group : folder.split(u'/')) {
            groups.emplace_back(group);
        }
        setProperty(layer.properties, hints::groups,
                    folder.isEmpty() ? std::nullopt : std::optional(Json(groups)));
    }
}

} // namespace

std::vector<LayerRow> layerRowsOf(const Level& level) {
    std::vector<LayerRow> rows;
    // These are the rows of the folders around the last layer, outermost first.
    std::vector<std::size_t> open;
    for (auto index = static_cast<int>(level.layers.size()); index-- > 0;) {
        const QString& name = level.layers[index].settings.name;
        while (!open.empty() && !name.startsWith(rows[open.back()].name + u'/')) {
            open.pop_back();
        }
        while (std::ssize(open) < name.count(u'/')) {
            const QString folder = name.section(u'/', 0, std::ssize(open));
            open.push_back(rows.size());
            rows.push_back({folder, index, index + 1, true});
        }
        for (const std::size_t folder : open) {
            rows[folder].first = index;
        }
        rows.push_back({name, index, index + 1});
    }
    return rows;
}

Edits moveLayerRow(const Document& document, const LayerRow& row, int above, const QString& name) {
    std::vector<int> order(document.layerCount());
    std::iota(order.begin(), order.end(), 0);
    const auto at = [&](int index) { return order.begin() + index; };
    if (above < row.first) {
        std::rotate(at(above), at(row.first), at(row.end));
    } else if (above > row.end) {
        std::rotate(at(row.first), at(row.end), at(above));
    }
    return rearrangeLayers(document, order, [&](int index, LayerSettings& layer) {
        if (index >= row.first && index < row.end) {
            renameLayer(layer, name + layer.name.mid(row.name.size()));
        }
    });
}

} // namespace upstage
