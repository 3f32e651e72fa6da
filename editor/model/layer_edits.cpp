#include "model/layer_edits.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/pin_edits.hpp"
#include "model/prop_edits.hpp"

#include <QFileInfo>

namespace upstage {

Edits addLayer(const Document& document, int index, Layer layer) {
    if (document.layerCount() >= maxLayers) {
        return {};
    }
    const auto taken = [&](const QString& name) {
        return std::ranges::any_of(document.level().layers,
                                   [&](const Layer& other) { return other.settings.name == name; });
    };
    layer.settings.name = unusedName(layer.settings.name, taken, u' ');
    return {edit::InsertLayer{index, std::move(layer)}};
}

Edits removeLayer(const Document& document, int index) {
    QStringList ids;
    for (const Object& object : document.layer(index).objects) {
        ids << object.id;
    }
    QStringList heldElsewhere = withHeld(document, ids);
    heldElsewhere.removeIf([&](const QString& id) {
        return document.locate(id)->layer == index ||
               document.locate(document.object(id)->heldBy->holder)->layer != index;
    });
    return releaseObjects(document, heldElsewhere) + removePinsOf(document, ids) +
           Edits{edit::RemoveLayer{index}};
}

Edits moveLayer(const Document& document, int from, int to) {
    if (from == to || to < 0 || to >= document.layerCount()) {
        return {};
    }
    return {edit::RemoveLayer{from}, edit::InsertLayer{to, document.layer(from)}};
}

Edits changeLayer(const Document& document, int index,
                  const std::function<void(LayerSettings&)>& change) {
    edit::ChangeLayer changed{index, document.layer(index).settings};
    change(changed.settings);
    return {std::move(changed)};
}

Edits addBackdrop(const Document& document, const QString& image, QSize size) {
    Prop prop{.name = QFileInfo(image).completeBaseName()};
    prop.parts.push_back({.art = {.image = image, .origin = {0, size.height()}},
                          .shape = ShapeSpec{.size = {size.width(), 0, size.height()}}});
    Addition added = addProps(document, {prop});
    const QString& reference = added.references.front();
    Layer layer{{.name = Document::tr("Backdrop"), .sort = SortMode::Fixed, .locked = true}};
    layer.objects.push_back({.id = IdMaker(document).idFor(reference), .prop = reference});
    return std::move(added.edits) + addLayer(document, 0, std::move(layer));
}

} // namespace upstage
