#include "authoring/arranging.hpp"
#include "authoring/rejoining.hpp"
#include "model/holding.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/tile_prop_dialog.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/session/pin_outlook.hpp"
#include "ui/window/menus.hpp"

namespace upstage {
namespace {

void pinAfterWarning(QWidget& window, OpenLevel& level) {
    const QStringList chain = level.selection().names();
    const PinOutlook outlook =
        PinOutlook::of(level.problems(), pinsWithChain(level.document(), chain));
    if (!outlook.closesCycle || ask(&window, outlook.summary, outlook.detail,
                                    {Commands::tr("Pin Anyway"), Commands::tr("Cancel")}) == 0) {
        level.document().commit(Commands::tr("Pin"), pinChain(level.document(), chain));
    }
}

bool flipsSelection(const ViewOptions& options) {
    return options.tool == ToolKind::Select || options.tool == ToolKind::Transform;
}

/// Flips the selection with a tool that selects, and otherwise what is about to be put down.
void flipBrushOrSelection(const ViewOptions& options, OpenLevel& level) {
    if (flipsSelection(options)) {
        editSelection(level, Commands::tr("Flip"), flipObjects);
    } else if (options.tool == ToolKind::Place && !level.picks().prefab.isEmpty()) {
        level.changePicks([](ToolPicks& picks) { picks.prefabFlipped = !picks.prefabFlipped; });
    } else {
        level.setBrush(
            flipped(level.tileGrid() != nullptr ? *level.tileGrid() : TileGrid(), level.brush()));
    }
}

void joinSelection(const MenuContext& context, OpenLevel& level) {
    const Join join(level.document(), level.selection().names());
    if (join.markedLayers().empty()) {
        emit context.workspace.notice(
            Commands::tr("Select tiles, or things that were joined from tiles, to join them."));
        return;
    }
    LiveLevel loose(join.looseLevel());
    TilePropDialog dialog(&context.window, loose.scene, join.markedLayers());
    dialog.setWindowTitle(Commands::tr("Join"));
    // The join refers to layers and cells, which a reload from disk would remove.
    QObject::connect(&level.document(), &Document::changed, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted) {
        commitAndSelect(level, Commands::tr("Join"),
                        join.result(dialog.prop(), dialog.pattern(), dialog.home()));
    }
}

void splitSelection(Workspace& workspace, OpenLevel& level) {
    Addition tiles = splitThings(level.document(), level.selection().ids());
    if (tiles.edits.empty()) {
        emit workspace.notice(Commands::tr("Only a thing that was joined from tiles, and still "
                                           "stands on their grid, can be split."));
        return;
    }
    commitAndSelect(level, Commands::tr("Split"), std::move(tiles));
    emit workspace.notice(Commands::tr("Split into tiles. Select some of them and join them."));
}

void fillArrangeMenu(QMenu* menu, Commands& commands) {
    const auto add = [&](const char* id, const char* text, Arrangement arrangement) {
        const bool spreads = arrangement >= Arrangement::SpreadAcross;
        commands.add(
            menu, {id, Commands::tr(text)},
            [=](OpenLevel& level) {
                editSelection(level, spreads ? Commands::tr("Distribute") : Commands::tr("Align"),
                              [&](const Document&, const QStringList& ids) {
                                  return arrangeObjects(level.scene(), ids, arrangement);
                              });
            },
            selected(spreads ? 3 : 2));
    };
    add("align-left", "Align &Left", Arrangement::AlignLeft);
    add("align-centres", "Align &Centres", Arrangement::AlignCentres);
    add("align-right", "Align &Right", Arrangement::AlignRight);
    add("align-near", "Align &Near Sides", Arrangement::AlignNear);
    add("align-far", "Align &Far Sides", Arrangement::AlignFar);
    add("align-heights", "Align &Bases", Arrangement::AlignHeights);
    menu->addSeparator();
    add("spread-across", "Distribute &Across", Arrangement::SpreadAcross);
    add("spread-depth", "Distribute in &Depth", Arrangement::SpreadInDepth);
}

} // namespace

void fillObjectMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const ViewOptions& options = context.workspace.options();
    const auto tr = [](const char* text) { return Commands::tr(text); };
    commands.add(
        menu, {"flip", tr("&Flip"), {Qt::Key_X}},
        [&options](OpenLevel& level) { flipBrushOrSelection(options, level); },
        [&options](OpenLevel& level) {
            return flipsSelection(options)
                       ? selected()(level)
                       : !level.brush().empty() || !level.picks().prefab.isEmpty();
        });
    const auto addLift = [&](const char* id, const char* text, const char* key, int height) {
        commands.add(
            menu, {id, tr(text), {tr(key)}, true},
            [=](OpenLevel& level) {
                nudgeSelection(level, {0, height, 0});
            },
            selected());
    };
    addLift("raise", "&Raise", "PgUp", 1);
    addLift("lower", "&Lower", "PgDown", -1);
    addLift("raise-more", "Raise &by 8", "Shift+PgUp", 8);
    addLift("lower-more", "Lo&wer by 8", "Shift+PgDown", -8);
    fillArrangeMenu(menu->addMenu(tr("&Arrange")), commands);
    fillTransformMenu(menu->addMenu(tr("T&urn and Scale")), context);
    fillGroupMenu(menu->addMenu(tr("Gr&oups and Prefabs")), context);
    menu->addSeparator();
    commands.add(
        menu, {"join", tr("&Join into One Thing…"), {tr("J")}},
        [context](OpenLevel& level) { joinSelection(context, level); },
        [](OpenLevel& level) { return level.selection().names().size() >= 2; });
    commands.add(
        menu, {"split", tr("Split i&nto Tiles"), {tr("Shift+J")}},
        [&workspace = context.workspace](OpenLevel& level) { splitSelection(workspace, level); },
        selected());
    menu->addSeparator();
    commands.add(
        menu, {"pin", tr("&Pin in the Order Selected"), {tr("Ctrl+P")}},
        [&window = context.window](OpenLevel& level) { pinAfterWarning(window, level); },
        [](OpenLevel& level) { return level.selection().names().size() >= 2; });
    commands.add(
        menu, {"unpin", tr("Remove &Its Pins")},
        [=](OpenLevel& level) {
            level.document().commit(tr("Remove Pins"),
                                    removePinsOf(level.document(), level.selection().names()));
        },
        [](OpenLevel& level) { return !level.selection().names().isEmpty(); });
    commands.add(
        menu, {"let-go", tr("Let &Go")},
        [=](OpenLevel& level) { editSelection(level, tr("Let Go"), releaseObjects); }, selected());
    menu->addSeparator();
    for (const bool toEnd : {true, false}) {
        commands.add(
            menu,
            toEnd ? Commands::Spec{"list-last", tr("List La&st"), {Qt::Key_Home}, true}
                  : Commands::Spec{"list-first", tr("List Firs&t"), {Qt::Key_End}, true},
            [=](OpenLevel& level) {
                editSelection(level, tr("Change Listed Order"),
                              [=](const Document& document, const QStringList& ids) {
                                  return restackObjects(document, ids, toEnd);
                              });
            },
            selected());
    }
}

} // namespace upstage
