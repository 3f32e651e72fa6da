#include "ui/docks/palette_pages.hpp"

#include "ui/docks/kind_panel.hpp"
#include "ui/docks/prefab_panel.hpp"
#include "ui/docks/random_panel.hpp"
#include "ui/docks/sheet_panel.hpp"
#include "ui/docks/terrain_panel.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

namespace upstage {

PalettePages::PalettePages(Workspace& workspace, LevelPanel& props)
    : LevelPanel(workspace), tabs_(new QTabWidget), random_(new RandomPanel(workspace)) {
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setAccessibleName(tr("Palette page"));
    tabs_->tabBar()->setExpanding(true);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideNone);
    tabs_->addTab(&props, tr("Props"));
    tabs_->addTab(new SheetPanel(workspace), tr("Sheet"));
    tabs_->addTab(new TerrainPanel(workspace), tr("Terrain"));
    tabs_->addTab(new PrefabPanel(workspace), tr("Prefabs"));
    tabs_->addTab(new KindPanel(workspace), tr("Markers"));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    tabs_->tabBar()->setFont(small);
    column().setContentsMargins({});
    column().setSpacing(0);
    column().addWidget(tabs_, 1);
    column().addWidget(random_);
    random_->hide();
    setFocusProxy(&props);
    connect(&workspace, &Workspace::optionsChanged, this, &PalettePages::followTool);
    // A pick leaves the focus here, and Esc must put the tool down as it does on the canvas.
    new QShortcut(
        Qt::Key_Escape, this, this,
        [&workspace] {
            if (!paintsTiles(workspace.options().tool)) {
                workspace.setTool(ToolKind::Select);
            }
        },
        Qt::WidgetWithChildrenShortcut);
}

LevelPanel& PalettePages::page(Page which) {
    return *static_cast<LevelPanel*>(tabs_->widget(static_cast<int>(which)));
}

void PalettePages::showPage(Page which) {
    refresh();
    if (tabs_->isTabVisible(static_cast<int>(which))) {
        tabs_->setCurrentIndex(static_cast<int>(which));
    }
}

void PalettePages::attach() {
    if (level() != nullptr) {
        follow(level()->document(), &Document::propsChanged, [this](const QString& one) {
            if (one.isEmpty()) {
                followProps();
            }
        });
        follow(level()->document(), &Document::replaced, [this] { followProps(); });
        follow(level()->document().history(), &QUndoStack::indexChanged, [this] { refresh(); });
    }
    followProps();
}

void PalettePages::followProps() {
    largestSheet_ = 0;
    for (const TileSheet& sheet :
         level() != nullptr ? sheetsOf(level()->document().level()) : std::vector<TileSheet>()) {
        largestSheet_ = std::max(largestSheet_, sheet.tiles.size());
    }
}

void PalettePages::refresh() {
    const auto offer = [this](Page which, bool isUseful) {
        if (const int index = static_cast<int>(which); tabs_->isTabVisible(index) != isUseful) {
            tabs_->setTabVisible(index, isUseful);
        }
    };
    const auto hasTerrainSet = [](const PropSet& set) {
        return std::ranges::any_of(set.props,
                                   [](const Prop& prop) { return !prop.terrains.empty(); });
    };
    offer(Page::Sheet, largestSheet_ > 0);
    offer(Page::Terrain,
          level() != nullptr &&
              (largestSheet_ > 0 ||
               std::ranges::any_of(level()->document().level().propSets, hasTerrainSet)));
    offer(Page::Prefabs,
          level() != nullptr && !level()->document().level().settings.prefabs.empty());
}

void PalettePages::followTool() {
    const ViewOptions& options = workspace().options();
    const ToolKind before = std::exchange(tool_, options.tool);
    random_->setVisible(options.random && (tool_ == ToolKind::Place ||
                                           (paintsTiles(tool_) && tool_ != ToolKind::Terrain)));
    // A tool that was chosen by a pick in the palette must not take that page away.
    const bool wasPickedHere = isAncestorOf(QApplication::focusWidget()) && underMouse();
    if (before == tool_ || level() == nullptr || wasPickedHere) {
        return;
    }
    if (tool_ == ToolKind::Marker || tool_ == ToolKind::Terrain) {
        showPage(tool_ == ToolKind::Marker ? Page::Markers : Page::Terrain);
    } else if (tool_ == ToolKind::Place) {
        showPage(level()->picks().prefab.isEmpty() ? Page::Props : Page::Prefabs);
    } else if (paintsTiles(tool_) && (!paintsTiles(before) || before == ToolKind::Terrain)) {
        showPage(largestSheet_ >= manyTiles ? Page::Sheet : Page::Props);
    }
}

} // namespace upstage
