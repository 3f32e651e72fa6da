#include "ui/window/main_window.hpp"

#include "ui/dialogs/messages.hpp"
#include "ui/docks/audit_panel.hpp"
#include "ui/docks/inspector.hpp"
#include "ui/docks/layer_panel.hpp"
#include "ui/docks/order_panel.hpp"
#include "ui/docks/outliner.hpp"
#include "ui/docks/palette.hpp"
#include "ui/docks/pin_panel.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/session/walk_session.hpp"
#include "ui/window/importer.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/start_screen.hpp"
#include "ui/window/status_line.hpp"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace upstage {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace, this), commands_(new Commands(workspace, this)),
      tabs_(new LevelTabs(workspace)), palette_(new Palette(workspace)),
      pages_(new QStackedWidget) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    resize(QSize(1680, 1000).boundedTo(screen()->availableSize() * 0.94));
    setStatusBar(new StatusLine(workspace, *tabs_));
    addMenus();
    addTools();

    auto* start =
        new StartScreen(workspace, commands_->find({"new", "new-1", "new-2", "new-3", "open"}));
    connect(start, &StartScreen::levelChosen, &files_, &FileController::open);
    pages_->addWidget(start);
    pages_->addWidget(tabs_);
    pages_->setCurrentWidget(tabs_);
    setCentralWidget(pages_);

    auto* objectMenu = new QMenu(this);
    objectMenu->addActions(commands_->find({"cut", "copy", "paste", "duplicate", "delete", "",
                                            "flip", "pin", "unpin", "let-go", "", "edit"}));
    connect(tabs_, &LevelTabs::canvasAdded, this, [this, objectMenu](Canvas* added) {
        added->addActions(commands_->canvasActions());
        connect(added, &Canvas::tilePropRequested, commands_->find({"tile-prop"}).front(),
                &QAction::trigger);
        connect(added, &Canvas::menuRequested, objectMenu,
                [objectMenu](QPoint at) { objectMenu->popup(at); });
    });
    connect(tabs_, &LevelTabs::closeRequested, this,
            [this](OpenLevel* level) { files_.close(*level); });
    connect(tabs_, &LevelTabs::titlesChanged, this, &MainWindow::followLevel);

    firstLayout_ = saveState();
    restoreGeometry(workspace.settings().value("window/geometry").toByteArray());
    restoreState(workspace.settings().value("window/layout").toByteArray());
    commands_->refresh();
    followLevel();
}

MainWindow::~MainWindow() {
    // Widgets refer to the levels, so those close while all of the window is still there.
    while (workspace_.count() > 0) {
        workspace_.close(workspace_.at(0));
    }
}

void MainWindow::start(const QStringList& paths) {
    files_.offerRecovery();
    if (paths.isEmpty()) {
        tabs_->restoreSession([this](const QString& path) { return files_.open(path); });
    }
    files_.openOrImport(paths);
}

void MainWindow::addMenus() {
    const MenuContext context{*this, workspace_, *commands_, files_, *tabs_, *palette_};
    fillFileMenu(menuBar()->addMenu(tr("&File")), context);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), context);
    fillViewMenu(menuBar()->addMenu(tr("&View")), context);
    fillToolMenu(menuBar()->addMenu(tr("&Tool")), context);
    fillObjectMenu(menuBar()->addMenu(tr("&Object")), context);
    fillLayerMenu(menuBar()->addMenu(tr("&Layer")), context);
    fillPropMenu(menuBar()->addMenu(tr("&Prop")), context);
    fillWalkMenu(menuBar()->addMenu(tr("&Walk")), context);
    addDocks(menuBar()->addMenu(tr("Wi&ndow")));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    commands_->add(help, {"search", tr("&Find a Command…"), {tr("Ctrl+Shift+P")}},
                   [this] { showCommandPalette(); });
    commands_->add(help, {"about", tr("&About Upstage")}, [this] {
        QMessageBox box(
            QMessageBox::NoIcon, tr("About Upstage"),
            tr("Upstage %1\n\nA level editor for 2.5D sprite games, with a live, correct draw "
               "order.\n\n© 2026 the Upstage authors, under the MIT License.\n\nIt uses Qt %2, "
               "© The Qt Company Ltd. and other contributors, under the GNU Lesser General Public "
               "License, version 3. It also uses Boost, nlohmann-json, zlib and Zstandard.\n\n"
               "Their terms, and the texts of the GNU LGPL and GPL, are installed with the "
               "manual in share/doc/upstage: see NOTICE there.")
                .arg(UPSTAGE_VERSION, qVersion()),
            QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.setIconPixmap(applicationIcon().pixmap(QSize(64, 64), devicePixelRatio()));
        box.exec();
    });
    commands_->setDuringWalk(help, Commands::DuringWalk::Works);
}

void MainWindow::addDocks(QMenu* windowMenu) {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    int key = Qt::Key_1;
    const auto add = [&](const char* text, LevelPanel* panel, Qt::DockWidgetArea area) {
        const QString name = QString(text).remove(u'&');
        auto* dock = new QDockWidget(tr(text).remove(u'&'));
        dock->setObjectName(name);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        commands_->add(
            windowMenu,
            {"show-" + name,
             tr(text),
             {QKeyCombination(Qt::AltModifier, static_cast<Qt::Key>(key++))}},
            [dock, panel](OpenLevel&) {
                dock->show();
                dock->raise();
                (panel->focusProxy() != nullptr ? panel : panel->nextInFocusChain())->setFocus();
            });
        return dock;
    };
    auto* layers = new LayerPanel(workspace_);
    auto* outliner = new Outliner(workspace_);
    auto* inspector = new Inspector(workspace_);
    auto* problems = new ProblemPanel(workspace_);
    // What a panel gains once it is docked would come last in the order of Tab.
    palette_->addButtons(commands_->find({"add-prop", "sheet", "", "edit", "fit-shape"}));
    layers->addButtons(commands_->find(
        {"layer-objects", "layer-tiles", "layer-image", "", "up", "down", "minus"}));
    QDockWidget* propDock = add("&Props", palette_, Qt::LeftDockWidgetArea);
    QDockWidget* layerDock = add("&Layers", layers, Qt::LeftDockWidgetArea);
    tabifyDockWidget(layerDock, add("&Objects", outliner, Qt::LeftDockWidgetArea));
    layerDock->raise();
    QDockWidget* inspectorDock = add("&Inspector", inspector, Qt::RightDockWidgetArea);
    QDockWidget* orderDock = add("Or&der", new OrderPanel(workspace_), Qt::RightDockWidgetArea);
    QDockWidget* pinDock = add("Pi&ns", new PinPanel(workspace_), Qt::RightDockWidgetArea);
    QDockWidget* problemDock = add("Pro&blems", problems, Qt::BottomDockWidgetArea);
    auto* audit = new AuditPanel(workspace_, commands_->find({"audit", "audit-stop"}));
    tabifyDockWidget(problemDock, add("&Audit", audit, Qt::BottomDockWidgetArea));
    problemDock->raise();
    resizeDocks({propDock, inspectorDock}, {244, 280}, Qt::Horizontal);
    resizeDocks({propDock, layerDock, inspectorDock, orderDock, pinDock, problemDock},
                {height() * 55 / 100, height() * 35 / 100, height() * 40 / 100, height() * 30 / 100,
                 height() * 20 / 100, 180},
                Qt::Vertical);

    palette_->addPropActions(commands_->find({"edit", "fit-shape", "fit-all", "remove-prop"}));
    outliner->list()->addActions(commands_->find({"delete"}));
    connect(palette_, &Palette::selectionChanged, commands_, &Commands::refresh);
    connect(palette_, &Palette::propOpened, tabs_, &LevelTabs::editProp);
    connect(palette_, &Palette::propEntered, this, [this](const QString& reference) {
        placeAndSelect(reference, canvas()->groundAt(QRectF(canvas()->rect()).center()));
    });
    connect(inspector, &Inspector::propOpened, tabs_, &LevelTabs::editProp);
    connect(problems, &ProblemPanel::relinkRequested, commands_->find({"relink"}).front(),
            &QAction::trigger);
    connect(static_cast<StatusLine*>(statusBar()), &StatusLine::problemsClicked,
            commands_->find({"show-Problems"}).front(), &QAction::trigger);

    windowMenu->addSeparator();
    commands_->add(windowMenu, {"show-canvas", tr("&Canvas"), {tr("Alt+0")}},
                   [this](OpenLevel&) { canvas()->setFocus(); });
    for (const int step : {1, -1}) {
        commands_->add(
            windowMenu,
            step > 0 ? Commands::Spec{"next-level", tr("Ne&xt Level"), {tr("Alt+Right")}}
                     : Commands::Spec{"previous-level", tr("Pre&vious Level"), {tr("Alt+Left")}},
            [this, step](OpenLevel&) {
                tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabs_->count()) %
                                       tabs_->count());
            });
    }
    commands_->add(windowMenu, {"reset-layout", tr("&Reset Layout")},
                   [this](OpenLevel&) { restoreState(firstLayout_); });
    commands_->setDuringWalk(windowMenu, Commands::DuringWalk::Works);
}

void MainWindow::addTools() {
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("Toolbar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->addActions(commands_->find({"new",
                                     "open",
                                     "save",
                                     "export",
                                     "",
                                     "undo",
                                     "redo",
                                     "",
                                     "select",
                                     "place",
                                     "stamp",
                                     "eraser",
                                     "rectangle",
                                     "fill",
                                     "picker",
                                     "mark-tiles",
                                     "",
                                     "flip",
                                     "duplicate",
                                     "pin",
                                     "",
                                     "walk",
                                     "audit",
                                     "",
                                     "grid",
                                     "snap",
                                     "",
                                     "shapes",
                                     "slices",
                                     "points",
                                     "graph",
                                     "",
                                     "preview-graph",
                                     "preview-point",
                                     "preview-pixel",
                                     "difference",
                                     "",
                                     "zoom-out",
                                     "zoom-in",
                                     "zoom-fit"}));
}

void MainWindow::followLevel() {
    const OpenLevel* level = workspace_.current();
    // Qt takes a lone "[*]" as the place for the modified mark, and a doubled one as text.
    setWindowTitle(level != nullptr
                       ? tr("%1[*] – Upstage").arg(level->title().replace("[*]", "[*][*]"))
                       : tr("Upstage[*]"));
    setWindowModified(level != nullptr && level->modified());
    const bool editing = pages_->currentWidget() == tabs_;
    if (level == nullptr && editing) {
        editingLayout_ = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            dock->hide();
        }
        pages_->setCurrentIndex(0);
    } else if (level != nullptr && !editing) {
        pages_->setCurrentWidget(tabs_);
        restoreState(editingLayout_);
        canvas()->setFocus();
    }
}

void MainWindow::showCommandPalette() {
    CommandPalette dialog(this, Commands::entriesOf(menuBar()->actions()));
    if (dialog.exec() == QDialog::Accepted && dialog.chosen() != nullptr) {
        dialog.chosen()->trigger();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayCloseAll());
    if (event->isAccepted()) {
        tabs_->saveSession();
        workspace_.settings().setValue("window/geometry", saveGeometry());
        workspace_.settings().setValue(
            "window/layout", workspace_.current() != nullptr ? saveState() : editingLayout_);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(propMimeType) ||
        std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (workspace_.current() != nullptr) {
        workspace_.current()->walk().stop();
    }
    std::optional<Vec3> ground;
    if (const QPointF at =
            canvas() != nullptr ? canvas()->mapFrom(this, event->position()) : QPointF();
        canvas() != nullptr && canvas()->rect().contains(at.toPoint())) {
        ground = canvas()->groundAt(at);
    }
    if (ground) {
        placeAndSelect(QString::fromUtf8(event->mimeData()->data(propMimeType)), *ground);
    }
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    // Dialogs wait until the program that the files came from has been let go.
    QTimer::singleShot(0, this, [this, paths, ground] { takeFiles(paths, ground); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::placeAndSelect(const QString& reference, Vec3 ground) {
    if (workspace_.current()->document().prop(reference) != nullptr) {
        placeObject(*workspace_.current(), reference, ground);
        workspace_.setTool(ToolKind::Select);
        canvas()->setFocus();
    }
}

void MainWindow::takeFiles(const QStringList& paths, std::optional<Vec3> ground) {
    const auto level = [this]() -> OpenLevel& {
        if (workspace_.current() == nullptr) {
            files_.newLevel(View::HeadOn);
        }
        return *workspace_.current();
    };
    QStringList images;
    for (const QString& path : Importer(workspace_, files_, this).takeSources(paths)) {
        if (path.endsWith(".json", Qt::CaseInsensitive)) {
            files_.openOrImport({path});
        } else {
            images << path;
        }
    }
    if (!images.isEmpty()) {
        attempt(this, tr("No prop was added."), [&] {
            if (const QStringList added = addImages(level(), images); added.size() == 1 && ground) {
                placeObject(level(), added.front(), *ground);
            }
        });
    }
}

} // namespace upstage
