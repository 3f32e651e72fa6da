#include "ui/session/walk_session.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"

namespace upstage {
namespace {

constexpr int walkersAtATime = 5;

void startOrStopWalking(const MenuContext& context) {
    WalkSession& session = context.workspace.current()->walk();
    if (session.active()) {
        session.stop();
        return;
    }
    context.tabs.canvas()->setFocus(); // This commits any text that is being typed in a dock.
    if (!session.start()) {
        emit context.workspace.notice(Commands::tr("Select the object to walk as."));
    }
}

} // namespace

void fillWalkMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    Workspace& workspace = context.workspace;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    const auto walking = [](OpenLevel& level) { return level.walking(); };
    commands.addToggle(
        menu, {"walk", tr("&Walk as the Selected Object"), {Qt::Key_F5}},
        [context] { startOrStopWalking(context); },
        [&workspace] { return workspace.current() != nullptr && workspace.current()->walking(); },
        [](OpenLevel&) { return true; });
    commands.add(
        menu, {"walk-stop", tr("&Stop Walking"), {Qt::Key_Escape}},
        [](OpenLevel& level) { level.walk().stop(); }, walking);
    const auto paused = [&workspace] {
        OpenLevel* level = workspace.current();
        return level != nullptr && level->walking() && level->walk().paused();
    };
    commands.addToggle(
        menu, {"walk-pause", tr("&Pause"), {Qt::Key_P}},
        [=, &workspace] { workspace.current()->walk().setPaused(!paused()); }, paused, walking);
    menu->addSeparator();
    const auto add = [&](const char* id, const char* text, const char* key,
                         const std::function<QString(Walk&)>& action) {
        commands.add(
            menu, {id, tr(text), {tr(key)}}, [=](OpenLevel& level) { level.walk().act(action); },
            walking);
    };
    add("walk-carry", "Pick &Up or Drop", "E", &Walk::pickUpOrDrop);
    add("walk-grapple", "&Grapple or Let Go", "G", &Walk::grappleOrRelease);
    add("walk-hit", "&Hit, Throw or Open", "X", &Walk::hit);
    add("walk-more", "&More Walkers", "C",
        [](Walk& walk) { return walk.addWalkers(walkersAtATime); });
    add("walk-fewer", "&Fewer Walkers", "Shift+C",
        [](Walk& walk) { return walk.addWalkers(-walkersAtATime); });
    for (QAction* action : menu->actions()) {
        action->setAutoRepeat(false);
    }
    commands.setDuringWalk(menu, Commands::DuringWalk::Works);
    addAuditCommands(menu, context);
}

} // namespace upstage
