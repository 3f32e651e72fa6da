
#include "ui/dialogs/messages.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace upstage {
namespace {

constexpr const char* objectsMimeType = "application/x-upstage-objects";

void copyToClipboard(OpenLevel& level) {
    auto* mime = new QMimeData;
    mime->setData(objectsMimeType, copySelection(level));
    QApplication::clipboard()->setMimeData(mime);
}

void pasteFromClipboard(const MenuContext& context, OpenLevel& level, std::optional<Vec3> ground) {
    const QMimeData* mime = QApplication::clipboard()->mimeData();
    if (mime == nullptr || !mime->hasFormat(objectsMimeType)) {
        emit context.workspace.notice(Commands::tr("The clipboard holds no objects."));
        return;
    }
    attempt(&context.window, Commands::tr("Nothing was pasted."), [&] {
        if (paste(level, mime->data(objectsMimeType), ground)) {
            context.workspace.setTool(ToolKind::Select);
        } else {
            emit context.workspace.notice(
                Commands::tr("Add or unlock an object layer to paste into."));
        }
    });
}

void addHistory(QMenu* menu, Commands& commands) {
    const auto history = [](OpenLevel& level) -> QUndoStack& { return level.document().history(); };
    commands.add(
        menu, {"undo", Commands::tr("&Undo"), {QKeySequence::Undo}},
        [=](OpenLevel& level) { history(level).undo(); },
        [=, &commands](OpenLevel& level) {
            commands.find({"undo"}).front()->setText(
                Commands::tr("&Undo %1").arg(history(level).undoText()).trimmed());
            return history(level).canUndo();
        });
    commands.add(
        menu,
        {"redo", Commands::tr("&Redo"), {Commands::tr("Ctrl+Shift+Z"), Commands::tr("Ctrl+Y")}},
        [=](OpenLevel& level) { history(level).redo(); },
        [=, &commands](OpenLevel& level) {
            commands.find({"redo"}).front()->setText(
                Commands::tr("&Redo %1").arg(history(level).redoText()).trimmed());
            return history(level).canRedo();
        });
}

} // namespace

void fillEditMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    const auto hasItems = [](OpenLevel& level) {
        return selected()(level) || !level.selection().markers().isEmpty();
    };
    addHistory(menu, commands);
    menu->addSeparator();
    commands.add(
        menu, {"cut", tr("Cu&t"), {QKeySequence::Cut}},
        [=](OpenLevel& level) {
            copyToClipboard(level);
            deleteSelection(level, tr("Cut"));
        },
        hasItems);
    commands.add(menu, {"copy", tr("&Copy"), {QKeySequence::Copy}}, copyToClipboard, hasItems);
    commands.add(menu, {"paste", tr("&Paste"), {QKeySequence::Paste}}, [context](OpenLevel& level) {
        pasteFromClipboard(context, level, context.tabs.canvas()->pasteTarget());
    });
    commands.add(menu, {"paste-in-place", tr("Paste &in Place"), {tr("Ctrl+Shift+V")}},
                 [context](OpenLevel& level) { pasteFromClipboard(context, level, std::nullopt); });
    commands.add(menu, {"duplicate", tr("Dup&licate"), {tr("Ctrl+J"), tr("Ctrl+D")}},
                 duplicateSelection, hasItems);
    commands.add(
        menu, {"delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, true},
        [=](OpenLevel& level) { deleteSelection(level, tr("Delete")); }, hasItems);
    menu->addSeparator();
    commands.add(menu, {"select-all", tr("Select &All"), {QKeySequence::SelectAll}, true},
                 selectAll);
    commands.add(
        menu, {"select-none", tr("Select &None"), {tr("Ctrl+Shift+A")}},
        [](OpenLevel& level) { level.selection().select({}); },
        [](OpenLevel& level) { return !level.selection().all().isEmpty(); });
}

} // namespace upstage
