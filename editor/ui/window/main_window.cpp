#include "ui/window/main_window.hpp"

#include "ui/docks/palette.hpp"
#include "ui/docks/project_panel.hpp"
#include "ui/kit/field_keys.hpp"
#include "ui/kit/icons.hpp"
#include "ui/window/dock_layout.hpp"
#include "ui/window/drop_target.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/start_screen.hpp"
#include "ui/window/status_line.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace upstage {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace, this), projects_(workspace, files_, this),
      commands_(new Commands(workspace, this)), docks_(new DockLayout(workspace, *this)),
      tabs_(new LevelTabs(workspace)), pages_(new QStackedWidget) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    new FieldKeys(this);
    resize(QSize(1680, 1000).boundedTo(screen()->availableSize() * 0.94));
    setStatusBar(new StatusLine(workspace, *tabs_));
    const MenuContext context{*this,      workspace_,
                              *commands_, files_,
                              *tabs_,     *new Palette(workspace),
                              projects_,  *new ProjectPanel(workspace),
                              *docks_};
    addMenus(context);
    addTools();
    installEventFilter(new DropTarget(context));

    auto* start = new StartScreen(workspace, commands_->find({"new", "new-1", "new-2", "new-3",
                                                              "new-project", "open", "tutorial"}));
    connect(start, &StartScreen::levelChosen, &files_, &FileController::open);
    connect(start, &StartScreen::mapChosen, this,
            [this](const QString& path) { files_.openOrImport({path}); });
    pages_->addWidget(start);
    pages_->addWidget(tabs_);
    pages_->setCurrentWidget(tabs_);
    setCentralWidget(pages_);

    auto* objectMenu = new QMenu(this);
    objectMenu->addActions(commands_->find(
        {"cut", "copy", "paste", "duplicate", "delete", "", "flip", "pin", "unpin", "let-go", "",
         "group", "ungroup", "save-prefab", "update-prefab", "", "edit"}));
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

    restoreGeometry(workspace.settings().value("window/geometry").toByteArray());

    connect(&workspace.project(), &ProjectSession::changed, this, [this] {
        if (const QString path = workspace_.project().project().path;
            std::exchange(shownProject_, path) != path) {
            showProjectDock();
        }
    });
    commands_->refresh();
    followLevel();
    editingLayout_ = workspace.settings().value("window/docks").toByteArray();
}

MainWindow::~MainWindow() {
    // Widgets refer to the levels, so close the levels while the whole window still exists.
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

void MainWindow::addMenus(const MenuContext& context) {
    fillFileMenu(menuBar()->addMenu(tr("&File")), context);
    fillProjectMenu(menuBar()->addMenu(tr("P&roject")), context);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), context);
    fillViewMenu(menuBar()->addMenu(tr("&View")), context);
    fillToolMenu(menuBar()->addMenu(tr("&Tool")), context);
    fillObjectMenu(menuBar()->addMenu(tr("&Object")), context);
    fillLayerMenu(menuBar()->addMenu(tr("&Layer")), context);
    fillPropMenu(menuBar()->addMenu(tr("&Prop")), context);
    fillWalkMenu(menuBar()->addMenu(tr("&Walk")), context);
    fillWindowMenu(menuBar()->addMenu(tr("Wi&ndow")), context);

    fillHelpMenu(menuBar()->addMenu(tr("&Help")), context);
}

void MainWindow::addTools() {
    const auto add = [this](const QString& name, Qt::ToolBarArea area, const QStringList& ids) {
        auto* bar = new QToolBar(name);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({22, 22});
        bar->addActions(commands_->find(ids));
        addToolBar(area, bar);
    };
    add(tr("Toolbar"), Qt::TopToolBarArea,
        {"new",
         "open",
         "save",
         "export",
         "",
         "undo",
         "redo",
         "",
         "flip",
         "duplicate",
         "pin",
         "",
         "walk",
         "audit",
         "camera",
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
         "zoom-fit"});
    add(tr("Tools"), Qt::LeftToolBarArea,
        {"select", "place", "transform", "", "stamp", "terrain", "eraser", "rectangle", "fill",
         "picker", "mark-tiles", "", "marker-point", "marker-rectangle", "marker-ellipse",
         "marker-polygon", "marker-path"});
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
        showProjectDock();
    } else if (level != nullptr && !editing) {
        pages_->setCurrentWidget(tabs_);
        if (!restoreState(editingLayout_)) {
            docks_->arrange();
        }
        showProjectDock();
        canvas()->setFocus();
    }
    if (std::exchange(shownLevel_, level) != level) {
        docks_->followLevel();
    }
}

void MainWindow::showProjectDock() {
    if (workspace_.project().isOpen()) {
        auto* dock = findChild<QDockWidget*>("Project");
        dock->show();
        dock->raise();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayCloseAll());
    if (event->isAccepted()) {
        tabs_->saveSession();
        workspace_.settings().setValue("window/geometry", saveGeometry());
        workspace_.settings().setValue(
            "window/docks", workspace_.current() != nullptr ? saveState() : editingLayout_);
    }
}

} // namespace upstage
