#include "formats/images.hpp"
#include "model/layer_edits.hpp"
#include "model/layer_folders.hpp"
#include "model/names.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/window/file_controller.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"

namespace upstage {
namespace {

void putInNewFolder(OpenLevel& level) {
    Document& document = level.document();
    const int index = level.selection().layer();
    const QString name = document.layer(index).settings.name;
    const std::vector<LayerRow> rows = layerRowsOf(document.level());
    const QString folder = unusedName(
        layerNameIn(folderOfLayer(name), Commands::tr("Folder")),
        [&](const QString& wanted) { return indexByName(rows, wanted).has_value(); }, u' ');
    document.commit(Commands::tr("Add Folder"),
                    moveLayerRow(document, {name, index, index + 1}, index,
                                 layerNameIn(folder, leafOfLayer(name))));
}

/// Moves the current layer one row: into or out of a folder, or past its neighbour.
void stepLayer(OpenLevel& level, int step) {
    Document& document = level.document();
    const int index = level.selection().layer();
    const QString name = document.layer(index).settings.name;
    const int other = index + step;
    const QString beside = other >= 0 && other < document.layerCount()
                               ? folderOfLayer(document.layer(other).settings.name)
                               : QString();
    document.commit(Commands::tr("Move Layer"),
                    beside == folderOfLayer(name)
                        ? moveLayer(document, index, other)
                        : moveLayerRow(document, {name, index, index + 1}, index,
                                       layerNameIn(beside, leafOfLayer(name))));
}

void chooseBackdrop(const MenuContext& context, OpenLevel& level) {
    for (const QString& path :
         context.files.chooseFiles(Commands::tr("Add Image Backdrop"),
                                   Commands::tr("Images (*.png *.jpg *.jpeg *.bmp)"), true)) {
        attempt(&context.window, Commands::tr("The backdrop was not added."), [&] {
            level.document().commit(
                Commands::tr("Add Backdrop"),
                addBackdrop(level.document(), givenPath(path), readArt(path).size()));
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
    commands.add(
        menu, {"layer-tiles", tr("Add &Tile Layer"), {tr("Ctrl+Shift+T")}},
        [=](OpenLevel& level) { level.document().commit(tr("Add Layer"), newTileLayer(level)); });
    commands.add(menu, {"layer-image", tr("Add &Image Backdrop…")},
                 [context](OpenLevel& level) { chooseBackdrop(context, level); });
    commands.add(menu, {"folder", tr("Put Layer in a New &Folder"), {tr("Ctrl+Shift+F")}},
                 putInNewFolder, hasLayerAt(0));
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
            [=](OpenLevel& level) { stepLayer(level, step); },
            [=](OpenLevel& level) {
                return hasLayerAt(step)(level) ||
                       (hasLayerAt(0)(level) &&
                        level.document().layer(current(level)).settings.name.contains(u'/'));
            });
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
