#include "ui/window/level_tabs.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/theme.hpp"

namespace upstage {
namespace {

void addOption(QMenu* menu, const MenuContext& context, const Commands::Spec& spec,
               bool ViewOptions::*option) {
    Workspace& workspace = context.workspace;
    context.commands.addToggle(
        menu, spec,
        [=, &workspace] {
            workspace.changeOptions(
                [=](ViewOptions& options) { options.*option = !(options.*option); });
        },
        [=, &workspace] { return workspace.options().*option; });
}

void addPreview(QMenu* menu, const MenuContext& context, const Commands::Spec& spec,
                Preview preview) {
    Workspace& workspace = context.workspace;
    context.commands.addToggle(
        menu, spec,
        [=, &workspace] {
            workspace.changeOptions([=](ViewOptions& options) { options.preview = preview; });
        },
        [=, &workspace] { return workspace.options().preview == preview; });
}

void fillThemeMenu(QMenu* menu, const MenuContext& context) {
    QSettings& settings = context.workspace.settings();
    const auto themes = std::make_shared<Themes>();
    const auto chosen = [&settings] { return settings.value("view/theme", "system").toString(); };
    for (const auto& [name, text] : {std::pair("system", "As the &System"),
                                     std::pair("light", "&Light"), std::pair("dark", "&Dark")}) {
        const QString theme = name;
        context.commands.addToggle(
            menu, {"theme-" + theme, Commands::tr(text)},
            [=, &settings] {
                settings.setValue("view/theme", theme);
                themes->apply(theme);
            },
            [=] { return chosen() == theme; });
    }
    themes->apply(chosen());
}

} // namespace

void fillToolMenu(QMenu* menu, const MenuContext& context) {
    Workspace& workspace = context.workspace;
    const auto add = [&](const char* id, const char* text, Qt::Key key, ToolKind tool) {
        context.commands.addToggle(
            menu, {id, Commands::tr(text), {key}},
            [=, &workspace] {
                if (paintsTiles(tool) && workspace.current()->tileGrid() == nullptr) {
                    workspace.goToTileLayer();
                } else if (tool == ToolKind::Place) {
                    workspace.goToObjectLayer();
                }
                workspace.setTool(tool);
            },
            [=, &workspace] { return workspace.options().tool == tool; },
            [=](OpenLevel& level) {
                return !paintsTiles(tool) || level.tileGrid() != nullptr ||
                       std::ranges::any_of(level.document().level().layers, [](const Layer& layer) {
                           return layer.settings.grid && layer.settings.editable();
                       });
            });
    };
    add("select", "&Select", Qt::Key_S, ToolKind::Select);
    add("place", "Pl&ace", Qt::Key_T, ToolKind::Place);
    add("transform", "T&urn and Scale", Qt::Key_U, ToolKind::Transform);
    menu->addSeparator();
    add("stamp", "Stamp &Brush", Qt::Key_B, ToolKind::Brush);
    add("eraser", "&Eraser", Qt::Key_E, ToolKind::Eraser);
    add("rectangle", "&Rectangle", Qt::Key_P, ToolKind::Rectangle);
    add("fill", "&Fill", Qt::Key_F, ToolKind::Fill);
    add("picker", "P&icker", Qt::Key_I, ToolKind::Picker);
    add("terrain", "&Terrain Brush", Qt::Key_W, ToolKind::Terrain);
    addOption(menu, context, {"random", Commands::tr("Ra&ndom Brush"), {Qt::Key_D}},
              &ViewOptions::random);
    menu->addSeparator();
    addMarkerCommands(menu, context);
    menu->addSeparator();
    add("mark-tiles", "&Mark Tiles for a Prop", Qt::Key_M, ToolKind::Mark);
    menu->addSeparator();
    context.commands.add(menu, {"key-pointer", Commands::tr("Point with the &Keys"), {Qt::Key_K}},
                         [&tabs = context.tabs](OpenLevel&) {
                             tabs.canvas()->setKeyboardPointing(
                                 !tabs.canvas()->isKeyboardPointing());
                         });
}

void fillViewMenu(QMenu* menu, const MenuContext& context) {
    Commands& commands = context.commands;
    LevelTabs& tabs = context.tabs;
    const auto tr = [](const char* text) { return Commands::tr(text); };
    commands.add(menu, {"zoom-in", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+="), tr("+"), tr("=")}},
                 [&tabs](OpenLevel&) { tabs.canvas()->zoomBySteps(1); });
    commands.add(menu, {"zoom-out", tr("Zoom &Out"), {tr("Ctrl+-"), tr("-")}},
                 [&tabs](OpenLevel&) { tabs.canvas()->zoomBySteps(-1); });
    commands.add(menu, {"zoom-normal", tr("&Normal Size"), {tr("Ctrl+0")}}, [&tabs](OpenLevel&) {
        tabs.canvas()->moveCamera([centre = QRectF(tabs.canvas()->rect()).center()](
                                      Camera& camera) { camera.setZoom(1, centre); });
    });
    commands.add(menu, {"zoom-fit", tr("&Fit Level in View"), {tr("Ctrl+/")}},
                 [&tabs](OpenLevel&) { tabs.canvas()->fitLevel(); });
    menu->addSeparator();
    addOption(menu, context, {"grid", tr("&Grid"), {tr("Ctrl+G")}}, &ViewOptions::grid);
    addOption(menu, context, {"snap", tr("&Snap to Grid"), {tr("Ctrl+Shift+G")}},
              &ViewOptions::snap);
    addOption(menu, context, {"play", tr("Play &Animations")}, &ViewOptions::animate);
    addOption(menu, context, {"markers", tr("&Markers"), {tr("Shift+M")}}, &ViewOptions::markers);
    addOption(menu, context, {"camera", tr("Game &Camera"), {Qt::Key_V}}, &ViewOptions::camera);
    menu->addSeparator();
    addOption(menu, context, {"shapes", tr("S&hapes"), {Qt::Key_1}}, &ViewOptions::shapes);
    addOption(menu, context, {"slices", tr("Depth S&lices"), {Qt::Key_2}}, &ViewOptions::slices);
    addOption(menu, context, {"points", tr("&Reference Points"), {Qt::Key_3}},
              &ViewOptions::points);
    addOption(menu, context, {"graph", tr("O&verlap Graph"), {Qt::Key_4}}, &ViewOptions::graph);
    addOption(menu, context, {"joins", tr("&Joined Tiles"), {Qt::Key_9}}, &ViewOptions::joins);
    addOption(menu, context, {"cuts", tr("C&ut Sprites"), {Qt::Key_H}}, &ViewOptions::cuts);
    menu->addSeparator();
    addPreview(menu, context, {"preview-graph", tr("Graph"), {Qt::Key_5}}, Preview::Graph);
    addPreview(menu, context, {"preview-point", tr("Point"), {Qt::Key_6}}, Preview::Point);
    addPreview(menu, context, {"preview-pixel", tr("Pixel"), {Qt::Key_7}}, Preview::Pixel);
    // The toolbar has room for one word of each.
    const QStringList longNames{tr("Draw in Gra&ph Order"), tr("Draw in Point Order (&Y-sort)"),
                                tr("Draw by Per-pi&xel Depth")};
    const QList<QAction*> previews =
        commands.find({"preview-graph", "preview-point", "preview-pixel"});
    for (qsizetype i = 0; i < previews.size(); ++i) {
        const QString word = previews[i]->text();
        previews[i]->setText(longNames[i]);
        previews[i]->setToolTip(Commands::tr("%1 (%2)").arg(previews[i]->iconText(),
                                                            previews[i]->shortcut().toString()));
        previews[i]->setIconText(word);
    }
    addOption(menu, context, {"difference", tr("Highlight &Differences"), {Qt::Key_8}},
              &ViewOptions::differences);
    menu->addSeparator();
    fillThemeMenu(menu->addMenu(tr("&Theme")), context);
    commands.setDuringWalk(menu, Commands::DuringWalk::Works);
}

} // namespace upstage
