#include "authoring/shape_fitting.hpp"

#include "model/object_transform.hpp"
#include "model/tile_props.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/dialogs/terrain_dialog.hpp"
#include "ui/dialogs/tile_prop_dialog.hpp"
#include "ui/docks/palette.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/tools/mark_tool.hpp"
#include "ui/window/file_controller.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/new_props.hpp"
#include "ui/window/project_controller.hpp"

namespace upstage {
namespace {

QString imageFilter() {
    return Commands::tr("PNG images (*.png *.PNG)");
}

void chooseImages(const MenuContext& context, OpenLevel& level) {
    const QStringList paths =
        context.files.chooseFiles(Commands::tr("Add Props from Images"), imageFilter(), true);
    if (!paths.isEmpty()) {
        attempt(&context.window, Commands::tr("No prop was added."),
                [&] { addImages(&context.window, level, paths); });
    }
}

void chooseSheet(const MenuContext& context) {
    for (const QString& path :
         context.files.chooseFiles(Commands::tr("Slice a Sheet"), imageFilter(), false)) {
        attempt(&context.window, Commands::tr("Nothing was added."),
                [&] { sliceSheet(&context.window, context.workspace, path); });
    }
}

/// It opens the sheet of the brush's tile, or else the largest one.
void setUpTerrains(const MenuContext& context, OpenLevel& level) {
    Document& document = level.document();
    const std::vector<TileSheet> sheets = sheetsOf(document.level());
    if (sheets.empty()) {
        emit context.workspace.notice(Commands::tr(
            "Terrains are marked on a sheet of tiles. Prop > Slice a Sheet adds one."));
        return;
    }
    const TileSheet& sheet = *std::ranges::max_element(sheets, {}, [&](const TileSheet& one) {
        return std::pair(
            std::ranges::count(one.tiles, level.brushProps().value(0), &TileSheet::Entry::prop),
            one.tiles.size());
    });
    TerrainDialog dialog(
        &context.window,
        {document.level(), sheet, gridForNewTiles(level, sheet.tiles.front().region.size())},
        level.live().appearances.images().get(sheet.image).image);
    // The dialog refers to props, which a reload from disk could remove.
    QObject::connect(&document, &Document::changed, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted) {
        const TerrainDraft& draft = dialog.draft();
        document.commit(Commands::tr("Set Up Terrains"), draft.edits(document));
        level.changePicks([&](ToolPicks& picks) {
            picks.terrainSetKey = sheet.setKey;
            picks.terrainSet = draft.name;
            picks.terrain = draft.terrains.front();
        });
        context.commands.find({"terrain"}).front()->trigger();
    }
}

/// Makes a prop from the marked tiles. If none are marked, it only switches to the mark tool.
void makePropFromMarks(const MenuContext& context, OpenLevel& level) {
    context.workspace.setTool(ToolKind::Mark);
    Canvas& canvas = *context.tabs.canvas();
    canvas.setFocus();
    const auto tool = [&] { return dynamic_cast<MarkTool*>(&canvas.tool()); };
    if (tool() == nullptr || tool()->marked().cells.empty()) {
        emit context.workspace.notice(
            Commands::tr("Drag over the tiles of a tree or a house, then press Enter."));
        return;
    }
    std::vector<MarkedLayer> layers =
        layersUnder(level.document().level(), level.live().appearances, tool()->marked());
    if (layers.empty()) {
        emit context.workspace.notice(
            Commands::tr("No unlocked layer has a tile with art in the marked cells."));
        return;
    }
    TilePropDialog dialog(&context.window, level.scene(), std::move(layers));
    // The dialog refers to layers and cells, which a reload from disk would remove.
    QObject::connect(&level.document(), &Document::changed, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted) {
        Addition added =
            replaceTilesByProp(level.document(), dialog.prop(), dialog.pattern(), dialog.home());
        if (tool() != nullptr) {
            tool()->clear();
        }
        level.document().commit(Commands::tr("Make Prop from Tiles"), std::move(added.edits));
        level.selection().select(added.references);
        // The new prop comes after hundreds of tiles. Making it the brush scrolls the palette to
        // it.
        if (const Object* made = level.document().object(added.references.value(0))) {
            level.setBrush(QStringList{made->prop});
        }
    }
}

void fitWithProgress(const MenuContext& context, OpenLevel& level, const QStringList& references) {
    const Level& source = level.document().level();
    auto fitted = computeWithProgress(
        &context.window, Commands::tr("Fitting shapes…"),
        [references, props = Level{source.settings, source.propSets}](const Progress& progress) {
            constexpr int batch = 16;
            const auto total = static_cast<int>(references.size());
            Document document(props);
            document.history().setUndoLimit(1);
            ImageCache images;
            for (int done = 0; done < total && progress(done, total); done += batch) {
                document.commit({}, fitShapes(document, images, references.mid(done, batch)));
            }
            return document.level().propSets;
        });
    if (fitted) {
        centreUnusedProps(level.document(), *fitted, references);
        level.document().commit(Commands::tr("Fit Shapes"),
                                {edit::ChangePropSets{std::move(*fitted)}});
        emit context.workspace.notice(
            Commands::tr("Props fitted: %1. Prop > Review Shapes shows them.")
                .arg(references.size()));
    }
}

void removeAfterWarning(QWidget& window, OpenLevel& level, const QStringList& references) {
    qsizetype uses = 0;
    for (const QString& reference : references) {
        uses += countUses(level.document(), reference);
    }
    if (uses == 0 ||
        ask(&window, Commands::tr("Objects and tiles that use the chosen props: %1.").arg(uses),
            Commands::tr(
                "They will be removed too. Other levels that use the set are not changed."),
            {Commands::tr("Remove"), Commands::tr("Cancel")}) == 0) {
        level.document().commit(Commands::tr("Remove Props"),
                                removeProps(level.document(), references));
    }
}

void chooseRelinkFolder(const MenuContext& context, OpenLevel& level) {
    const qsizetype missing = missingFiles(level).size();
    if (missing == 0) {
        emit context.workspace.notice(Commands::tr("No file is missing."));
    } else if (const QString folder =
                   context.files.chooseFolder(Commands::tr("Look for the Missing Files In"));
               !folder.isEmpty()) {
        attempt(&context.window, Commands::tr("Nothing was relinked."), [&] {
            emit context.workspace.notice(Commands::tr("Relinked %1 of %2 missing files.")
                                              .arg(relinkFiles(level, folder))
                                              .arg(missing));
        });
    }
}

} // namespace

void fillPropMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    // Returns the props of the selected objects, or else those picked in the palette.
    const auto chosen = [&palette = context.palette](OpenLevel& level) {
        QStringList references;
        for (const QString& id : level.selection().ids()) {
            references << baseOf(level.document().object(id)->prop);
        }
        references.removeDuplicates();
        references.removeIf(
            [&](const QString& reference) { return level.document().prop(reference) == nullptr; });
        return references.isEmpty() ? palette.selected() : references;
    };
    const auto anyPicked = [&palette = context.palette](OpenLevel&) {
        return !palette.selected().isEmpty();
    };
    const auto anyChosen = [=](OpenLevel& level) { return selected()(level) || anyPicked(level); };

    commands.add(menu, {"add-prop", tr("&Add Props from Images…"), {tr("Ctrl+I")}},
                 [context](OpenLevel& level) { chooseImages(context, level); });
    commands.add(menu, {"sheet", tr("Sli&ce a Sheet…"), {tr("Shift+I")}},
                 [context](OpenLevel&) { chooseSheet(context); });
    commands.add(
        menu, {"brush-prop", tr("Make One Prop of the &Brush"), {tr("Shift+B")}},
        [context](OpenLevel&) { addBrushAsProp(&context.window, context.workspace); },
        [](OpenLevel& level) { return level.brushProps().size() > 1; });
    commands.add(menu, {"set-up-terrains", tr("Set Up &Terrains…"), {tr("Shift+W")}},
                 [context](OpenLevel& level) { setUpTerrains(context, level); });
    commands.add(menu, {"tile-prop", tr("Make &Prop from Tiles…")},
                 [context](OpenLevel& level) { makePropFromMarks(context, level); });
    commands.add(menu, {"link-set", tr("Add a Prop &Set…")}, [=](OpenLevel& level) {
        for (const QString& path : context.files.chooseFiles(
                 tr("Add a Prop Set"), tr("Upstage prop sets (*.props.json)"), true)) {
            attempt(&context.window, tr("The prop set was not added."),
                    [&] { linkPropSet(level, path); });
        }
    });
    menu->addSeparator();
    commands.add(
        menu, {"edit", tr("&Edit Prop…"), {Qt::Key_F4}},
        [=](OpenLevel& level) { context.tabs.editProp(chosen(level).value(0)); }, anyChosen);
    commands.add(
        menu, {"fit-shape", tr("&Fit Shape")},
        [=](OpenLevel& level) { fitWithProgress(context, level, chosen(level)); }, anyChosen);
    commands.add(menu, {"fit-all", tr("Fit Shapes for All &Listed Props That Have None")},
                 [context](OpenLevel& level) {
                     QStringList shapeless = context.palette.listed();
                     shapeless.removeIf([&](const QString& reference) {
                         const Prop* prop = level.document().prop(reference);
                         return prop == nullptr || prop->parts.front().shape;
                     });
                     if (shapeless.isEmpty()) {
                         emit context.workspace.notice(
                             Commands::tr("Every listed prop has a shape."));
                     } else {
                         fitWithProgress(context, level, shapeless);
                     }
                 });
    commands.add(menu, {"review-shapes", tr("Re&view Shapes…"), {Qt::Key_F7}},
                 [context](OpenLevel&) { context.tabs.reviewShapes(); });
    commands.add(
        menu, {"remove-prop", tr("&Remove Prop")},
        [context](OpenLevel& level) {
            if (const QStringList picked = context.palette.selected();
                !context.projects.removeProps(level, picked)) {
                removeAfterWarning(context.window, level, picked);
            }
        },
        anyPicked);
    menu->addSeparator();
    commands.add(menu, {"relink", tr("Relink &Missing Files…")},
                 [context](OpenLevel& level) { chooseRelinkFolder(context, level); });
}

} // namespace upstage
