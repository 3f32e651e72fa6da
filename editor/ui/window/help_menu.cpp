#include "formats/installed_files.hpp"
#include "ui/dialogs/manual.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/kit/icons.hpp"
#include "ui/window/menus.hpp"

#include <QMenuBar>
#include <QMessageBox>

namespace upstage {
namespace {

void showManual(QWidget& window, const QString& page) {
    attempt(&window, Commands::tr("The manual could not be opened."), [&] {
        auto* manual = window.findChild<Manual*>();
        if (manual == nullptr) {
            manual = new Manual(&window, installedPath("doc/upstage/docs"));
        }
        manual->showPage(page);
        manual->show();
        manual->raise();
        manual->activateWindow();
    });
}

void showCommandPalette(QMainWindow& window) {
    CommandPalette dialog(&window, Commands::entriesOf(window.menuBar()->actions()));
    if (dialog.exec() == QDialog::Accepted && dialog.chosen() != nullptr) {
        dialog.chosen()->trigger();
    }
}

void showAbout(QWidget& window) {
    QMessageBox box(
        QMessageBox::NoIcon, Commands::tr("About Upstage"),
        Commands::tr(
            "Upstage %1\n\nA level editor for 2.5D sprite games, with a live, correct draw "
            "order.\n\n© 2026 the Upstage authors, under the MIT License.\n\nIt uses Qt %2, "
            "© The Qt Company Ltd. and other contributors, under the GNU Lesser General Public "
            "License, version 3. It also uses Boost, nlohmann-json, zlib and Zstandard.\n\n"
            "Their terms, and the texts of the GNU LGPL and GPL, are installed with the "
            "manual in share/doc/upstage: see NOTICE there.")
            .arg(UPSTAGE_VERSION, qVersion()),
        QMessageBox::Ok, &window);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(applicationIcon().pixmap(QSize(64, 64), window.devicePixelRatio()));
    box.exec();
}

} // namespace

void fillHelpMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    QMainWindow& window = context.window;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    commands.add(menu, {"tutorial", tr("&Tutorial")},
                 [&window] { showManual(window, "tutorial.md"); });
    commands.add(menu, {"manual", tr("&Manual"), {Qt::Key_F1}},
                 [&window] { showManual(window, "editor.md"); });
    commands.add(menu, {"search", tr("&Find a Command…"), {tr("Ctrl+Shift+P")}},
                 [&window] { showCommandPalette(window); });
    menu->addSeparator();
    commands.add(menu, {"about", tr("&About Upstage")}, [&window] { showAbout(window); });
    commands.setDuringWalk(menu, Commands::DuringWalk::Works);
}

} // namespace upstage
