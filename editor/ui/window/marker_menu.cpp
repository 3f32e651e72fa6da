#include "ui/window/menus.hpp"

#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/properties.hpp"
#include "ui/dialogs/kinds_dialog.hpp"
#include "ui/kit/icons.hpp"
#include "ui/window/project_controller.hpp"

#include <QMainWindow>
#include <QMenu>

namespace upstage {
namespace {

/// The kinds of a level in a project are the project's, so the change reaches all its levels.
void editKinds(const MenuContext& context, OpenLevel& level) {
    const bool isShared = context.workspace.project().contains(level.path());
    KindsDialog dialog(
        &context.window,
        isShared ? Commands::tr("Kinds of the Project") : Commands::tr("Kinds of the Level"),
        offeredKinds(level.document().level().settings, context.workspace.projectKindsFor(level)));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (isShared) {
        Project changed = context.workspace.project().project();
        changed.kinds = dialog.kinds();
        context.projects.change(Commands::tr("Kinds"),
                                [changed](ProjectDraft& draft) { changeSettings(draft, changed); });
    } else {
        edit::ChangeSettings changed{level.document().level().settings};
        changed.settings.kinds = dialog.kinds();
        level.document().commit(Commands::tr("Change Kinds"), {std::move(changed)});
    }
    if (!indexByName(dialog.kinds(), level.picks().kind)) {
        level.changePicks([](ToolPicks& picks) { picks.kind.clear(); });
    }
}

/// Returns the references that the first selected object or marker has, the empty ones first.
QStringList referencesOfSelection(OpenLevel& level) {
    const Selection& selection = level.selection();
    const QString id = selection.markers().value(0, selection.ids().value(0));
    QStringList empty;
    QStringList filled;
    for (const auto& [name, value] : level.document().hasId(id)
                                         ? withDefaults(inheritedPropertiesOf(level.document(), id),
                                                        ownPropertiesOf(level.document(), id))
                                         : Json::Members()) {
        if (typeOf(value) == PropertyType::Object) {
            (plainValue(value).toString().isEmpty() ? empty : filled) << name;
        }
    }
    return empty + filled;
}

} // namespace

void addMarkerCommands(QMenu* menu, const MenuContext& context) {
    Workspace& workspace = context.workspace;
    Commands& commands = context.commands;
    const auto add = [&](const char* id, const char* text, Qt::Key key, Marker::Shape shape) {
        commands.addToggle(
            menu, {id, Commands::tr(text), {key}},
            [=, &workspace] {
                workspace.changeOptions([=](ViewOptions& options) {
                    options.tool = ToolKind::Marker;
                    options.markerShape = shape;
                    options.markers = true;
                });
            },
            [=, &workspace] {
                return workspace.options().tool == ToolKind::Marker &&
                       workspace.options().markerShape == shape;
            },
            [](OpenLevel&) { return true; });
    };
    add("marker-point", "Draw P&oint", Qt::Key_O, Marker::Shape::Point);
    add("marker-rectangle", "Draw Re&ctangle", Qt::Key_Q, Marker::Shape::Rectangle);
    add("marker-ellipse", "Draw E&llipse", Qt::Key_C, Marker::Shape::Ellipse);
    add("marker-polygon", "Draw Poly&gon", Qt::Key_G, Marker::Shape::Polygon);
    add("marker-path", "Draw Pat&h", Qt::Key_L, Marker::Shape::Polyline);
    commands.add(
        menu, {"target", Commands::tr("&Pick the Target of a Reference"), {Qt::Key_Y}},
        [&workspace](OpenLevel& level) {
            const QStringList names = referencesOfSelection(level);
            // A second press goes on to the next reference.
            const qsizetype next = workspace.options().tool == ToolKind::Target
                                       ? (names.indexOf(level.picks().property) + 1) % names.size()
                                       : 0;
            level.changePicks([&](ToolPicks& picks) { picks.property = names[next]; });
            workspace.setTool(ToolKind::Target);
        },
        [](OpenLevel& level) { return !referencesOfSelection(level).isEmpty(); });
    commands
        .add(menu, {"kinds", Commands::tr("E&dit Kinds…"), {Commands::tr("Shift+K")}},
             [context](OpenLevel& level) { editKinds(context, level); })
        ->setIcon(icon("edit"));
}

} // namespace upstage
