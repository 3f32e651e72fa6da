#include "ui/docks/audit_panel.hpp"
#include "ui/docks/inspector.hpp"
#include "ui/docks/layer_panel.hpp"
#include "ui/docks/order_panel.hpp"
#include "ui/docks/outliner.hpp"
#include "ui/docks/palette.hpp"
#include "ui/docks/palette_pages.hpp"
#include "ui/docks/pin_panel.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/docks/project_panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/window/dock_layout.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/status_line.hpp"

#include <QDockWidget>

namespace upstage {
namespace {

void connectPalette(const MenuContext& context) {
    Palette& palette = context.palette;
    Commands& commands = context.commands;
    palette.addButtons(commands.find({"add-prop", "sheet", "random", "", "edit", "fit-shape"}));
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
    auto* pages = new PalettePages(workspace, context.palette);
    int key = Qt::Key_1;
    const auto add = [&](const char* text, QWidget* panel) {
        const QString name = QString(text).remove(u'&');
        context.docks.add(name, Commands::tr(text).remove(u'&'), panel);
        commands.add(
            menu,
            {"show-" + name,
             Commands::tr(text),
             {QKeyCombination(Qt::AltModifier, static_cast<Qt::Key>(key++))}},
            [&docks = context.docks, name, panel, pages](OpenLevel&) {
                docks.keepOpen(name);
                if (panel == pages) {
                    pages->showPage(PalettePages::Page::Props);
                }
                (panel->focusProxy() != nullptr ? panel : panel->nextInFocusChain())->setFocus();
            });
    };
    auto* layers = new LayerPanel(workspace);
    auto* outliner = new Outliner(workspace);
    auto* inspector = new Inspector(workspace);
    auto* problems = new ProblemPanel(workspace);
    // Do this before docking. Widgets that a panel gains later would come last in the Tab order.
    connectPalette(context);
    using Page = PalettePages::Page;
    commands.find({"set-up-terrains"}).front()->setIcon(icon("edit"));
    pages->page(Page::Sheet)
        .addButtons(commands.find({"sheet", "random", "", "brush-prop", "set-up-terrains"}));
    pages->page(Page::Terrain).addButtons(commands.find({"set-up-terrains"}));
    pages->page(Page::Prefabs)
        .addButtons(commands.find({"save-prefab", "update-prefab", "remove-prefab"}));
    pages->page(Page::Markers)
        .addButtons(commands.find({"marker-point", "marker-rectangle", "marker-ellipse",
                                   "marker-polygon", "marker-path", "", "kinds"}));
    layers->addButtons(commands.find(
        {"layer-objects", "layer-tiles", "layer-image", "folder", "", "up", "down", "minus"}));
    add("&Props", pages);
    add("&Layers", layers);
    add("&Objects", outliner);
    add("&Inspector", inspector);
    add("Or&der", new OrderPanel(workspace));
    add("Pi&ns", new PinPanel(workspace));
    add("Pro&blems", problems);
    add("&Audit", new AuditPanel(workspace, commands.find({"audit", "audit-stop"})));
    add("Pro&ject", &context.projectPanel);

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
                 [&docks = context.docks](OpenLevel&) { docks.arrange(); });
    commands.setDuringWalk(menu, Commands::DuringWalk::Works);
}

} // namespace upstage
