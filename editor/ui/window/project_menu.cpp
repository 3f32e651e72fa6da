#include "ui/window/menus.hpp"

#include "ui/docks/project_panel.hpp"
#include "ui/window/project_controller.hpp"
#include "ui/window/project_tasks.hpp"

#include <QDir>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace upstage {
namespace {

void moveAfterAsking(const MenuContext& context) {
    const QString from = context.projectPanel.picked();
    if (from.isEmpty()) {
        emit context.workspace.notice(
            Commands::tr("Pick a level or a prop set in the Project dock."));
        return;
    }
    const QDir folder(context.workspace.project().project().folder());
    const QString ending =
        (from.endsWith(levelEnding, Qt::CaseInsensitive) ? levelEnding : propsEnding).toString();
    const QString name = folder.relativeFilePath(from).chopped(ending.size());
    const QString wanted = QInputDialog::getText(&context.window, Commands::tr("Rename or Move"),
                                                 Commands::tr("Folder and name in the project:"),
                                                 QLineEdit::Normal, name)
                               .trimmed();
    if (!wanted.isEmpty() && wanted != name) {
        context.projects.moveFile(
            from, folder.filePath(wanted.endsWith(ending) ? wanted : QString(wanted + ending)));
    }
}

void importFolder(const MenuContext& context) {
    if (const QString folder = context.files.chooseFolder(Commands::tr("Import the Maps In"));
        !folder.isEmpty()) {
        importMaps(context, folder, true);
    }
}

void openProject(const MenuContext& context) {
    context.files.openOrImport(context.files.chooseFiles(
        Commands::tr("Open Project"), Commands::tr("Upstage projects (*.upstage.json)"), false));
}

} // namespace

void fillProjectMenu(QMenu* menu, const MenuContext& context) {
    const auto tr = [](const char* text) { return Commands::tr(text); };
    const auto add = [&](const Commands::Spec& spec, void (*run)(const MenuContext&)) {
        return context.commands.add(menu, spec, [=] { run(context); });
    };
    add({"new-project", tr("&New Project…")}, newProject);
    add({"open-project", tr("&Open Project…")}, openProject);
    add({"gather", tr("&Gather Levels…")}, gatherLevels);
    menu->addSeparator();
    QList<QAction*> needProject{
        add({"import-maps", tr("Import a &Folder of Maps…")}, importFolder),
        add({"import-all", tr("&Import All Again"), {tr("Ctrl+Shift+R")}}, importAllAgain),
        add({"export-all", tr("&Export All Levels")}, exportAll)};
    menu->addSeparator();
    needProject << add({"move-file", tr("&Rename or Move File…")}, moveAfterAsking);
    QAction* undo =
        add({"undo-project", tr("&Undo")}, [](const MenuContext& own) { own.projects.undo(); });
    menu->addSeparator();
    needProject << add({"project-settings", tr("&Settings…")}, editSettings)
                << add({"set-up-git", tr("Set Up Git &Merging")}, setUpGit);

    const auto refresh = [=] {
        for (QAction* action : needProject) {
            action->setEnabled(context.workspace.project().isOpen());
        }
        const QString name = context.projects.undoName();
        undo->setEnabled(!name.isEmpty());
        undo->setText(Commands::tr("&Undo %1").arg(name).trimmed());
    };
    QObject::connect(&context.workspace.project(), &ProjectSession::changed, menu, refresh);
    QObject::connect(&context.projects, &ProjectController::undoChanged, menu, refresh);
    refresh();

    context.projectPanel.addFileActions(context.commands.find({"move-file"}));
    QObject::connect(&context.projectPanel, &ProjectPanel::fileOpened, &context.files,
                     [context](const QString& path) { context.files.openOrImport({path}); });
}

} // namespace upstage
