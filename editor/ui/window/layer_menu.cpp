#include "formats/images.hpp"
#include "model/layer_edits.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/window/file_controller.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"

namespace upstage {
namespace {

void addTileLayer(OpenLevel& level) {
    const Document& document = level.document();
    // The first tile layer is the floor. Later ones are walls, which sort with the objects.
    const bool isFloor = std::ranges::none_of(document.level().layers, [](const Layer& layer) {
        return layer.settings.grid.has_value();
    });
    int index = isFloor ? 0 : level.selection().layer() + 1;
    while (isFloor && index < document.layerCount() &&
           document.layer(index).settings.sort == SortMode::Fixed) {
        ++index;
    }
    const Layer layer{
        {.name = isFloor ? Commands::tr("Floor") : Commands::tr("Tiles"),
         .sort = isFloor ? SortMode::Fixed : SortMode::Graph,
         .grid = level.tileGrid() != nullptr ? *level.tileGrid() : document.level().settings.grid}};
    level.document().commit(Commands::tr("Add Layer"), addLayer(document, index, layer));
}

void chooseBackdrop(const MenuContext& context, OpenLevel& level) {
    for (const QString& path :
         context.files.chooseFiles(Commands::tr("Add Image Backdrop"),
                                   Commands::tr("Images (*.png *.jpg *.jpeg *.bmp)"), false)) {
        attempt(&context.window, Commands::tr("The backdrop was not added."), [&] {
            const int current = level.selection().layer();
            level.document().commit(
                Commands::tr("Add Backdrop"),
                addBackdrop(level.document(), givenPath(path), readArt(path).size()));
            level.selection().setLayer(std::min(current + 1, level.document().layerCount() - 1));
            context.tabs.canvas()->fitLevel();
        });
    }
}

} // namespace

void fillLayerMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    const auto current = [](OpenLevel& level) { return level.selection().layer(); };
    const auto hasLayerAt = [=](int step) {
        return [=](OpenLevel& level) {
            return current(level) >= 0 && current(level) + step >= 0 &&
                   current(level) + step < level.document().layerCount();
        };
    };
    commands.add(menu, {"layer-objects", tr("Add &Object Layer"), {tr("Ctrl+Shift+N")}},
                 [=](OpenLevel& level) {
                     level.document().commit(
                         tr("Add Layer"),
                         addLayer(level.document(), current(level) + 1, {{.name = tr("Objects")}}));
                 });
    commands.add(menu, {"layer-tiles", tr("Add &Tile Layer")}, addTileLayer);
    commands.add(menu, {"layer-image", tr("Add &Image Backdrop…")},
                 [context](OpenLevel& level) { chooseBackdrop(context, level); });
    commands.add(
        menu, {"minus", tr("&Remove Layer")},
        [=](OpenLevel& level) {
            level.document().commit(tr("Remove Layer"),
                                    removeLayer(level.document(), current(level)));
        },
        hasLayerAt(0));
    menu->addSeparator();
    for (const int step : {1, -1}) {
        commands.add(
            menu,
            step > 0 ? Commands::Spec{"up", tr("Move Layer &Up"), {tr("Ctrl+Shift+Up")}}
                     : Commands::Spec{"down", tr("Move Layer &Down"), {tr("Ctrl+Shift+Down")}},
            [=](OpenLevel& level) {
                level.document().commit(
                    tr("Move Layer"),
                    moveLayer(level.document(), current(level), current(level) + step));
            },
            hasLayerAt(step));
    }
    for (const int step : {1, -1}) {
        commands.add(
            menu,
            step > 0
                ? Commands::Spec{"layer-above", tr("Go to the Layer &Above"), {tr("Ctrl+PgUp")}}
                : Commands::Spec{"layer-below", tr("Go to the Layer &Below"), {tr("Ctrl+PgDown")}},
            [=](OpenLevel& level) { level.selection().setLayer(current(level) + step); },
            hasLayerAt(step));
    }
    menu->addSeparator();
    const auto addSwitch = [&](const Commands::Spec& spec, bool LayerSettings::*flag) {
        commands.add(
            menu, spec,
            [=, text = QString(spec.text).remove(u'&')](OpenLevel& level) {
                level.document().commit(
                    text, changeLayer(level.document(), current(level),
                                      [=](LayerSettings& layer) { layer.*flag = !(layer.*flag); }));
            },
            hasLayerAt(0));
    };
    addSwitch({"eye", tr("&Show or Hide Layer"), {tr("Ctrl+Shift+X")}}, &LayerSettings::visible);
    addSwitch({"lock", tr("&Lock or Unlock Layer"), {tr("Ctrl+Shift+L")}}, &LayerSettings::locked);
}

} // namespace upstage
