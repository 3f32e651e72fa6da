#include "ui/kit/plain_text.hpp"
#include "ui/window/exporter.hpp"
#include "ui/window/file_controller.hpp"
#include "ui/window/importer.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/source_follower.hpp"

namespace upstage {
namespace {

void addExportCommands(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    Workspace& workspace = context.workspace;
    auto* exporter = new Exporter(workspace, context.window);
    QObject::connect(&context.files, &FileController::levelSaved, exporter, &Exporter::followSave);
    commands.add(menu, {"export", Commands::tr("&Export"), {Commands::tr("Ctrl+E")}},
                 [exporter](OpenLevel& level) { exporter->repeat(level); });
    commands.add(menu, {"export-as", Commands::tr("E&xport As…"), {Commands::tr("Ctrl+Shift+E")}},
                 [exporter](OpenLevel& level) { exporter->chooseAndExport(level); });
    commands.addToggle(
        menu, {"export-on-save", Commands::tr("Export on E&very Save")},
        [exporter, &workspace] { exporter->toggleOnSave(*workspace.current()); },
        [exporter, &workspace] {
            return workspace.current() != nullptr && exporter->exportsOnSave(*workspace.current());
        },
        [](OpenLevel& level) { return !level.path().isEmpty(); });
}

} // namespace

QStringList newLevelNames() {
    return {Commands::tr("&Head-on Level"), Commands::tr("&Oblique Level"),
            Commands::tr("&Isometric Level"), Commands::tr("&Top-down Level")};
}

void fillFileMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    FileController& files = context.files;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    QMenu* kinds = menu->addMenu(tr("&New"));
    for (int view = 0; view < newLevelNames().size(); ++view) {
        commands.add(kinds,
                     view == 0
                         ? Commands::Spec{"new", newLevelNames()[view], {QKeySequence::New}}
                         : Commands::Spec{"new-" + QString::number(view), newLevelNames()[view]},
                     [&files, view] { files.newLevel(static_cast<View>(view)); });
    }
    commands.add(menu, {"open", tr("&Open…"), {QKeySequence::Open}},
                 [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    const auto listRecent = [recent, &files, &workspace = context.workspace] {
        // The action that is being triggered may be among them, so they are deleted later.
        for (QAction* old : recent->actions()) {
            recent->removeAction(old);
            old->deleteLater();
        }
        for (const QString& path : workspace.recentFiles()) {
            recent->addAction(escapeMnemonics(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    };
    QObject::connect(&context.workspace, &Workspace::recentFilesChanged, recent, listRecent);
    listRecent();
    commands.add(menu, {"import", tr("&Import…")}, [&files] { files.chooseAndImport(); });
    commands.add(
        menu, {"import-again", tr("Import A&gain"), {tr("Ctrl+R")}},
        [context](OpenLevel& level) {
            Importer(context.workspace, context.files, &context.window).importAgain(level);
        },
        cameFromMap);
    auto* follower = new SourceFollower(context.workspace, files, &context.window);
    commands.addToggle(
        menu, {"follow-sources", tr("Import When the Source C&hanges")},
        [follower] { follower->toggle(); }, [follower] { return follower->isOn(); });
    menu->addSeparator();
    commands.add(menu, {"save", tr("&Save"), {QKeySequence::Save}},
                 [&files](OpenLevel& level) { files.save(level); });
    commands.add(menu, {"save-as", tr("Save &As…"), {tr("Ctrl+Shift+S")}},
                 [&files](OpenLevel& level) { files.saveAs(level); });
    menu->addSeparator();
    addExportCommands(menu, context);
    menu->addSeparator();
    commands.add(menu, {"close", tr("&Close"), {tr("Ctrl+W")}},
                 [&files](OpenLevel& level) { files.close(level); });
    commands
        .add(menu, {"quit", tr("&Quit"), {tr("Ctrl+Q")}},
             [&window = context.window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);
    commands.setDuringWalk(menu, Commands::DuringWalk::EndsIt);
}

} // namespace upstage
