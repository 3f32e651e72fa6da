#include "ui/session/workspace.hpp"

#include "model/tile_sheets.hpp"
#include "ui/session/example_copies.hpp"
#include "ui/session/set_sync.hpp"
#include "ui/session/walk_session.hpp"

#include <QScopedValueRollback>

#include <map>

namespace upstage {
namespace {

constexpr int recentFilesKept = 10;

constexpr std::array rememberedOptions{std::pair{"view/grid", &ViewOptions::grid},
                                       std::pair{"view/snap", &ViewOptions::snap},
                                       std::pair{"view/shapes", &ViewOptions::shapes},
                                       std::pair{"view/slices", &ViewOptions::slices},
                                       std::pair{"view/points", &ViewOptions::points},
                                       std::pair{"view/graph", &ViewOptions::graph},
                                       std::pair{"view/animate", &ViewOptions::animate},
                                       std::pair{"view/joins", &ViewOptions::joins},
                                       std::pair{"view/cuts", &ViewOptions::cuts},
                                       std::pair{"view/markers", &ViewOptions::markers}};

} // namespace

Workspace::Workspace(const QString& stateFolder, QString examplesFolder)
    : settings_(QDir(stateFolder).filePath("settings.ini"), QSettings::IniFormat),
      autosaveFolder_(QDir(stateFolder).filePath("autosave")),
      examplesFolder_(std::move(examplesFolder)),
      copiesFolder_(QDir(stateFolder).filePath("examples")) {
    for (const auto& [key, option] : rememberedOptions) {
        options_.*option = settings_.value(key, options_.*option).toBool();
    }
    connect(&project_, &ProjectSession::failed, this, &Workspace::notice);
}

int Workspace::indexOf(const OpenLevel* level) const {
    const auto tab =
        std::ranges::find_if(tabs_, [&](const auto& one) { return one->level.get() == level; });
    return tab == tabs_.end() ? -1 : static_cast<int>(tab - tabs_.begin());
}

OpenLevel* Workspace::findByPath(const QString& path) {
    for (const auto& tab : tabs_) {
        if (!tab->level->path().isEmpty() && tab->level->path() == resolvedPath(path)) {
            return tab->level.get();
        }
    }
    return nullptr;
}

OpenLevel& Workspace::add(std::unique_ptr<OpenLevel> level) {
    Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(std::move(level), autosaveFolder_));
    OpenLevel* opened = tab.level.get();
    connect(&tab.watcher, &DiskWatcher::documentsChanged, this,
            [this, opened] { emit changedOnDisk(opened); });
    connect(&tab.autosave, &Autosave::failed, this, [this](const QString& message) {
        emit notice(tr("Autosave failed. %1").arg(message));
    });
    connect(opened, &OpenLevel::editRefused, this, [this](const QString& cause) {
        emit notice(tr("The edit was taken back: %1.").arg(cause));
    });
    connect(opened, &OpenLevel::filesChanged, this, [this, opened] { noteRecent(opened->path()); });
    connect(&opened->selection(), &Selection::layerChanged, this, &Workspace::matchToolToLayer);
    shareSets(tab);
    noteRecent(opened->path());
    emit added(opened);
    setCurrent(opened);
    return *opened;
}

void Workspace::close(OpenLevel& level) {
    const int index = indexOf(&level);
    Q_ASSERT(index >= 0);
    if (current_ == &level) {
        setCurrent(count() == 1 ? nullptr : &at(index == 0 ? 1 : index - 1));
    }
    emit closing(&level);
    level.document().history().disconnect(this);
    // Take the tab out of the list first, because its members send signals while they are
    // destroyed.
    const std::unique_ptr<Tab> gone = std::move(tabs_[index]);
    tabs_.erase(tabs_.begin() + index);
}

void Workspace::setCurrent(OpenLevel* level) {
    if (current_ != nullptr && current_ != level) {
        current_->walk().stop();
    }
    if (std::exchange(current_, level) != level) {
        matchToolToLayer();
        if (level != nullptr) {
            followProjectOf(*level);
        }
        emit currentChanged();
    }
}

void Workspace::followProjectOf(const OpenLevel& level) {
    try {
        if (const QString path = level.path().isEmpty() ? QString() : findProject(level.path());
            !path.isEmpty()) {
            project_.open(path);
        }
    } catch (const FileError& error) {
        emit notice(error.message());
    }
}

/// The open levels of a project always show the same props, saved or not.
void Workspace::shareSets(Tab& tab) {
    OpenLevel& level = *tab.level;
    for (const auto& other : tabs_) {
        if (other.get() != &tab && other->level->modified()) {
            passOnSetsOf(*other);
        }
    }
    const auto noteChange = [this, &tab] { tab.hasNewProps |= !isPassingOn_; };
    connect(&level.document(), &Document::propsChanged, this, noteChange);
    connect(&level.document(), &Document::replaced, this, noteChange);
    connect(&level.document().history(), &QUndoStack::indexChanged, this, [this, &tab] {
        if (tab.hasNewProps) {
            passOnSetsOf(tab);
        }
    });
    connect(&level, &OpenLevel::saved, this, [this, &tab] {
        followProjectOf(*tab.level);
        passOnSetsOf(tab);
    });
}

void Workspace::passOnSetsOf(Tab& tab) {
    const auto projectOfTab = [](const Tab& one) {
        return one.level->path().isEmpty() ? QString() : findProject(one.level->path());
    };
    tab.hasNewProps = false;
    if (isPassingOn_ || tabs_.size() < 2) {
        return;
    }
    const QScopedValueRollback guard(isPassingOn_, true);
    const QString project = projectOfTab(tab);
    for (const auto& other : tabs_) {
        if (!project.isEmpty() && other.get() != &tab && projectOfTab(*other) == project) {
            passOnSets(*tab.level, *other->level);
        }
    }
}

std::vector<ItemKind> Workspace::projectKindsFor(const OpenLevel& level) const {
    const bool belongs =
        level.path().isEmpty() || isInFolder(level.path(), project_.project().folder());
    return project_.isOpen() && belongs ? project_.project().kinds : std::vector<ItemKind>();
}

void Workspace::changeOptions(const std::function<void(ViewOptions&)>& change) {
    const ViewOptions before = options_;
    change(options_);
    if (options_ != before) {
        for (const auto& [key, option] : rememberedOptions) {
            settings_.setValue(key, options_.*option);
        }
        emit optionsChanged();
    }
}

void Workspace::setTool(ToolKind tool) {
    changeOptions([=](ViewOptions& options) { options.tool = tool; });
}

void Workspace::takeUpBrush() {
    if (!current_->brush().empty() && options_.tool != ToolKind::Rectangle &&
        options_.tool != ToolKind::Fill) {
        current_->selection().select({});
        setTool(current_->tileGrid() != nullptr ? ToolKind::Brush : ToolKind::Place);
    }
}

void Workspace::goToObjectLayer() {
    Selection& selection = current_->selection();
    selection.setLayer(selection.objectLayer().value_or(selection.layer()));
}

void Workspace::goToTileLayer() {
    const Document& document = current_->document();
    const Prop* prop = document.prop(current_->brushProps().value(0));
    const int current = current_->selection().layer();
    std::map<std::pair<bool, int>, int> byFitness;
    for (int index = 0; index < document.layerCount(); ++index) {
        if (const LayerSettings& layer = document.layer(index).settings;
            layer.grid && layer.editable()) {
            byFitness.try_emplace(
                {prop != nullptr && gridForProp(*prop, *layer.grid) != *layer.grid,
                 std::abs(index - current)},
                index);
        }
    }
    if (!byFitness.empty()) {
        current_->selection().setLayer(byFitness.begin()->second);
    }
}

QStringList Workspace::abandonedAutosaves() const {
    return upstage::abandonedAutosaves(autosaveFolder_);
}

void Workspace::recover(const QString& autosave) {
    const OpenLevel& level = add(recoverAutosave(autosave));
    if (!level.modified() || tabs_.back()->autosave.flush()) {
        QFile::remove(autosave);
    }
}

QStringList Workspace::recentFiles() const {
    return settings_.value("recentFiles").toStringList();
}

QStringList Workspace::examples() const {
    QStringList levels;
    for (const QFileInfo& folder :
         QDir(examplesFolder_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QFileInfo& level :
             QDir(folder.filePath()).entryInfoList({"*.level.json"}, QDir::Files)) {
            levels << resolvedPath(level.filePath());
        }
    }
    return levels;
}

QString Workspace::exampleMap() const {
    return resolvedPath(QDir(examplesFolder_).filePath("tutorial/village/village.tmx"));
}

QString Workspace::editable(const QString& path) const {
    return editablePath(path, examplesFolder_, copiesFolder_);
}

void Workspace::noteRecent(const QString& path) {
    if (!path.isEmpty()) {
        QStringList recent = QStringList{path} + recentFiles();
        recent.removeDuplicates();
        settings_.setValue("recentFiles", recent.mid(0, recentFilesKept));
        emit recentFilesChanged();
    }
}

void Workspace::matchToolToLayer() {
    if (current_ == nullptr || options_.tool == ToolKind::Mark ||
        options_.tool == ToolKind::Marker || options_.tool == ToolKind::Target) {
        return;
    }
    // A tile layer can hold objects too. Picking one of them does not mean that the designer wants
    // to paint.
    const Selection& selection = current_->selection();
    const auto picked =
        current_->document().locate(selection.ids().value(selection.ids().size() - 1));
    if (current_->tileGrid() == nullptr && paintsTiles(options_.tool)) {
        setTool(ToolKind::Select);
    } else if (current_->tileGrid() != nullptr && !paintsTiles(options_.tool) &&
               selection.markers().isEmpty() && (!picked || picked->layer != selection.layer())) {
        setTool(ToolKind::Brush);
    }
}

} // namespace upstage
