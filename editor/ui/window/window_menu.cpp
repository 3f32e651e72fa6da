#include "ui/docks/audit_panel.hpp"
#include "ui/docks/inspector.hpp"
#include "ui/docks/layer_panel.hpp"
#include "ui/docks/order_panel.hpp"
#include "ui/docks/outliner.hpp"
#include "ui/docks/palette.hpp"
#include "ui/docks/pin_panel.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/docks/project_panel.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/status_line.hpp"

#include <QDockWidget>

namespace upstage {
namespace {

void connectPalette(const MenuContext& context) {
    Palette& palette = context.palette;
    Commands& commands = context.commands;
    palette.addButtons(commands.find({"add-prop", "sheet", "", "edit", "fit-shape"}));
    palette.addPropActions(commands.find({"edit", "fit-shape", "fit-all", "remove-prop"}));
    QObject::connect(&palette, &Palette::selectionChanged, &commands, &Commands::refresh);
    QObject::connect(&palette, &Palette::propOpened, &commands,
                     [context](const QString& reference) {
                         // The first click of the double click chose the place tool, which the
                         // designer did not mean.
                         if (context.workspace.options().tool == ToolKind::Place) {
                             context.workspace.setTool(ToolKind::Select);
                         }
                         context.tabs.editProp(reference);
                     });
    QObject::connect(
        &palette, &Palette::propEntered, &commands, [context](const QString& reference) {
            Canvas& canvas = *context.tabs.canvas();
            if (canvas.isKeyboardPointing()) {
                context.palette.pick(reference);
                canvas.setFocus();
            } else {
                canvas.placeAndSelect(reference, canvas.groundAt(QRectF(canvas.rect()).center()));
            }
        });
}

void addDocks(QMenu* menu, const MenuContext& context) {
    QMainWindow& window = context.window;
    Workspace& workspace = context.workspace;
    Commands& commands = context.commands;
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    int key = Qt::Key_1;
    const auto add = [&](const char* text, QWidget* panel, Qt::DockWidgetArea area) {
        const QString name = QString(text).remove(u'&');
        auto* dock = new QDockWidget(Commands::tr(text).remove(u'&'));
        dock->setObjectName(name);
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        commands.add(
            menu,
            {"show-" + name,
             Commands::tr(text),
             {QKeyCombination(Qt::AltModifier, static_cast<Qt::Key>(key++))}},
            [dock, panel](OpenLevel&) {
                dock->show();
                dock->raise();
                (panel->focusProxy() != nullptr ? panel : panel->nextInFocusChain())->setFocus();
            });
        return dock;
    };
    auto* layers = new LayerPanel(workspace);
    auto* outliner = new Outliner(workspace);
    auto* inspector = new Inspector(workspace);
    auto* problems = new ProblemPanel(workspace);
    // Do this before docking. Widgets that a panel gains later would come last in the Tab order.
    connectPalette(context);
    layers->addButtons(
        commands.find({"layer-objects", "layer-tiles", "layer-image", "", "up", "down", "minus"}));
    QDockWidget* propDock = add("&Props", &context.palette, Qt::LeftDockWidgetArea);
    QDockWidget* layerDock = add("&Layers", layers, Qt::LeftDockWidgetArea);
    window.tabifyDockWidget(layerDock, add("&Objects", outliner, Qt::LeftDockWidgetArea));
    layerDock->raise();
    QDockWidget* inspectorDock = add("&Inspector", inspector, Qt::RightDockWidgetArea);
    QDockWidget* orderDock = add("Or&der", new OrderPanel(workspace), Qt::RightDockWidgetArea);
    QDockWidget* pinDock = add("Pi&ns", new PinPanel(workspace), Qt::RightDockWidgetArea);
    QDockWidget* problemDock = add("Pro&blems", problems, Qt::BottomDockWidgetArea);
    auto* audit = new AuditPanel(workspace, commands.find({"audit", "audit-stop"}));
    window.tabifyDockWidget(problemDock, add("&Audit", audit, Qt::BottomDockWidgetArea));
    problemDock->raise();
    window.tabifyDockWidget(layerDock,
                            add("Pro&ject", &context.projectPanel, Qt::LeftDockWidgetArea));
    layerDock->raise();
    const auto share = [&](int percent) { return window.height() * percent / 100; };
    window.resizeDocks({propDock, inspectorDock}, {244, 280}, Qt::Horizontal);
    window.resizeDocks({propDock, layerDock, inspectorDock, orderDock, pinDock, problemDock},
                       {share(55), share(35), share(40), share(30), share(20), 180}, Qt::Vertical);

    outliner->list()->addActions(commands.find({"delete"}));
    QObject::connect(inspector, &Inspector::propOpened, &context.tabs, &LevelTabs::editProp);
    QObject::connect(problems, &ProblemPanel::relinkRequested, commands.find({"relink"}).front(),
                     &QAction::trigger);
    QObject::connect(static_cast<StatusLine*>(window.statusBar()), &StatusLine::problemsClicked,
                     commands.find({"show-Problems"}).front(), &QAction::trigger);
}

} // namespace

void fillWindowMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    LevelTabs& tabs = context.tabs;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    addDocks(menu, context);
    menu->addSeparator();
    commands.add(menu, {"show-canvas", tr("&Canvas"), {tr("Alt+0")}},
                 [&tabs](OpenLevel&) { tabs.canvas()->setFocus(); });
    for (const int step : {1, -1}) {
        commands.add(
            menu,
            step > 0 ? Commands::Spec{"next-level", tr("Ne&xt Level"), {tr("Alt+Right")}}
                     : Commands::Spec{"previous-level", tr("Pre&vious Level"), {tr("Alt+Left")}},
            [&tabs, step](OpenLevel&) {
                tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
            });
    }
    commands.add(menu, {"reset-layout", tr("&Reset Layout")},
                 [&window = context.window, first = context.window.saveState()](OpenLevel&) {
                     window.restoreState(first);
                 });
    commands.setDuringWalk(menu, Commands::DuringWalk::Works);
}

} // namespace upstage
