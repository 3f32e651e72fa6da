#include "ui/session/audit_session.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"

namespace upstage {

void addAuditCommands(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    menu->addSeparator();
    commands.add(menu, {"audit", tr("&Audit with the Selected Object"), {Qt::Key_F6}},
                 [context](OpenLevel& level) {
                     audit::Options options = level.audit().options();
                     // If nothing is selected, use the last actor again, or else the project's.
                     options.actor = level.selection().ids().value(0, options.actor);
                     if (options.actor.isEmpty()) {
                         options.actor = context.workspace.project()
                                             .project()
                                             .actorsOf(level.document().level())
                                             .value(0);
                     }
                     if (options.actor.isEmpty()) {
                         emit context.workspace.notice(
                             Commands::tr("Select the character to audit with."));
                         return;
                     }
                     if (options.hold == options.actor) {
                         options.hold.clear();
                     }
                     level.audit().start(options);
                     context.commands.find({"show-Audit"}).front()->trigger();
                 });
    commands.add(
        menu, {"audit-stop", tr("Stop Au&diting"), {tr("Shift+F6")}},
        [](OpenLevel& level) { level.audit().stop(); },
        [](OpenLevel& level) { return level.audit().active(); });
    commands.add(
        menu, {"walk-area", tr("&Limit Walking to What Is in View")}, [context](OpenLevel& level) {
            edit::ChangeSettings changed{level.document().level().settings};
            changed.settings.walk.area = context.tabs.canvas()->camera().visibleArea() &
                                         QRect(QPoint(-1, -1) * sortcore::maxCoordinate,
                                               QPoint(1, 1) * sortcore::maxCoordinate);
            level.document().commit(Commands::tr("Change Walk Area"), {std::move(changed)});
        });
}

} // namespace upstage
