#include "ui/window/menus.hpp"

#include "model/grouping.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/object_transform.hpp"
#include "model/prefabs.hpp"
#include "ui/kit/icons.hpp"
#include "ui/session/level_operations.hpp"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace upstage {
namespace {

/// One press of a key scales by this many percent.
constexpr int scaleKeyStep = 10;

void askAndSavePrefab(const MenuContext& context, OpenLevel& level) {
    Document& document = level.document();
    const QString name =
        QInputDialog::getText(
            &context.window, Commands::tr("Save as Prefab"), Commands::tr("Name:"),
            QLineEdit::Normal,
            propNameOf(baseOf(document.object(level.selection().ids().front())->prop)))
            .trimmed();
    // A reload from disk may have emptied the selection meanwhile.
    if (name.isEmpty() || level.selection().ids().isEmpty()) {
        return;
    }
    Addition saved = savePrefab(document, level.selection().ids(), name);
    document.commit(Commands::tr("Save as Prefab"), std::move(saved.edits));
    level.changePicks([&](ToolPicks& picks) {
        picks.prefab = saved.references.front();
        picks.prefabFlipped = false;
    });
    context.workspace.setTool(ToolKind::Place);
}

} // namespace

void fillTransformMenu(QMenu* menu, const MenuContext& context) {
    const auto add = [&](const char* id, const char* text, const char* key,
                         const std::function<void(ObjectTransform&)>& change) {
        context.commands.add(
            menu, {id, Commands::tr(text), {Commands::tr(key)}, true},
            [=](OpenLevel& level) {
                editSelection(level, Commands::tr("Turn or Scale"),
                              [&](const Document& document, const QStringList& ids) {
                                  return transformObjects(document, ids, change);
                              });
            },
            selected());
    };
    const auto turn = [](int degrees) {
        return [=](ObjectTransform& transform) { transform.rotation += degrees; };
    };
    const auto grow = [](int percent) {
        return [=](ObjectTransform& transform) { transform.scale += QSize(percent, percent); };
    };
    add("turn-right", "Turn &Right", "Z", turn(90));
    add("turn-left", "Turn &Left", "Shift+Z", turn(-90));
    add("tilt-right", "Turn R&ight by 15°", "]", turn(15));
    add("tilt-left", "Turn L&eft by 15°", "[", turn(-15));
    add("enlarge", "E&nlarge", ".", grow(scaleKeyStep));
    add("shrink", "&Shrink", ",", grow(-scaleKeyStep));
    add("reset-transform", "Reset &Turn and Scale", "0",
        [](ObjectTransform& transform) { transform = {}; });
}

void fillGroupMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    commands.add(
        menu, {"group", tr("&Group"), {tr("Shift+G")}},
        [=](OpenLevel& level) { editSelection(level, tr("Group"), groupObjects); }, selected(2));
    commands.add(
        menu, {"ungroup", tr("&Ungroup"), {tr("Shift+U")}},
        [=](OpenLevel& level) { editSelection(level, tr("Ungroup"), ungroupObjects); },
        [](OpenLevel& level) {
            return std::ranges::any_of(level.selection().ids(), [&](const QString& id) {
                const Object* object = level.document().object(id);
                return object != nullptr && !object->group.isEmpty();
            });
        });
    menu->addSeparator();
    commands.add(
        menu, {"save-prefab", tr("&Save as Prefab…"), {tr("Shift+P")}},
        [context](OpenLevel& level) { askAndSavePrefab(context, level); }, selected());
    commands.add(
        menu, {"update-prefab", tr("Update &Prefab from This Copy"), {tr("Ctrl+U")}},
        [=](OpenLevel& level) { editSelection(level, tr("Update Prefab"), updatePrefab); },
        [](OpenLevel& level) {
            return firstInPrefab(level.document(), level.selection().ids()) != nullptr;
        });
    commands.add(
        menu, {"remove-prefab", tr("&Remove the Picked Prefab")},
        [=](OpenLevel& level) {
            level.document().commit(tr("Remove Prefab"),
                                    removePrefab(level.document(), level.picks().prefab));
        },
        [](OpenLevel& level) {
            return findPrefab(level.document(), level.picks().prefab) != nullptr;
        });
    commands.find({"remove-prefab"}).front()->setIcon(icon("minus"));
}

} // namespace upstage
