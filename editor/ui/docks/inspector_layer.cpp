// The inspector's page for the layer.

#include "ui/docks/inspector.hpp"

#include <QColorDialog>

namespace upstage {

void Inspector::addLayerRows() {
    Form& form = *form_;
    const auto shown = [this] { return isShowing(Page::Layer); };
    const auto grid = [=, this] { return shown() ? level()->tileGrid() : nullptr; };
    form.addRow(tr("Name"),
                {form.text(
                    tr("Layer name"), [this] { return currentLayer().name; },
                    [this](const QString& name) {
                        changeCurrentLayer(tr("Rename Layer"),
                                           [&](LayerSettings& layer) { layer.name = name; });
                    })},
                shown);
    const auto setTint = [this](const QColor& colour) {
        if (colour.isValid() && isShowing(Page::Layer)) {
            changeCurrentLayer(tr("Change Tint"),
                               [&](LayerSettings& layer) { layer.tint = colour.rgb(); });
        }
    };
    form.addRow(tr("Tint"),
                {form.text(
                     tr("Tint"), [this] { return QColor(currentLayer().tint).name(); },
                     [=, this](const QString& typed) {
                         const QString name = typed.trimmed();
                         const QColor colour =
                             name.isEmpty() ? QColor(noTint) : QColor::fromString(name);
                         if (!colour.isValid()) {
                             emit workspace().notice(tr("A tint is a colour such as #ffc080."));
                         }
                         setTint(colour);
                     }),
                 form.button(tr("Pick…"),
                             [=, this] {
                                 setTint(QColorDialog::getColor(QColor(currentLayer().tint), this,
                                                                tr("Tint of the Layer")));
                             })},
                shown);
    addGridRows(grid, [this](const TileGrid& changed) {
        changeCurrentLayer(tr("Change Grid"), [&](LayerSettings& layer) { layer.grid = changed; });
    });
    QList<QWidget*> offset;
    for (const auto& axis : axes) {
        offset << form.number(
            tr("Offset in %1").arg(tr(axis.first)), -sortcore::maxCoordinate / 2,
            sortcore::maxCoordinate / 2,
            [this, axis] { return currentLayer().offset.*axis.second; },
            [this, axis](int value) {
                changeCurrentLayer(tr("Move Layer"), [&](LayerSettings& layer) {
                    layer.offset.*axis.second = value;
                });
            });
    }
    form.addRow(tr("Offset"), offset, [=] { return grid() != nullptr; });
}

} // namespace upstage
