#include "ui/docks/layer_panel.hpp"

#include "model/layer_edits.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/session/level_operations.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace upstage {
namespace {

enum LayerColumn : std::uint8_t { NameColumn, SortColumn, VisibleColumn, LockedColumn };
constexpr int depthRole = RowDragView::holdsRowsRole + 1;

QStringList sortNames() {
    return {LayerPanel::tr("Graph"), LayerPanel::tr("Point"), LayerPanel::tr("Fixed")};
}

/// Sets a row in by the number of folders around it.
class IndentingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& at) const override {
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(14 * at.data(depthRole).toInt(), 0, 0, 0);
        QStyledItemDelegate::paint(painter, indented, at);
    }
};

} // namespace

LayerPanel::LayerPanel(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Layer"), tr("Sort"), tr("Visible"), tr("Locked")},
             [this](int row, int column, int role) { return cell(row, column, role); }),
      view_(new RowDragView), form_(new Form) {
    model_.setWriter([this](int row, int, const QVariant& name) { rename(row, name.toString()); });
    view_->setAccessibleName(tr("Layers"));
    view_->setModel(&model_);
    view_->setItemDelegateForColumn(NameColumn, new IndentingDelegate(view_));
    view_->setRootIsDecorated(false);
    view_->setHeaderHidden(true);
    view_->setMinimumHeight(60);
    view_->header()->setStretchLastSection(false);
    view_->header()->setMinimumSectionSize(24);
    view_->header()->setDefaultSectionSize(26);
    view_->header()->setSectionResizeMode(SortColumn, QHeaderView::ResizeToContents);
    view_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& at) {
                if (!refreshing_ && at.isValid() && !rows_[at.row()].isFolder) {
                    level()->selection().setLayer(rows_[at.row()].first);
                }
            });
    connect(view_, &QTreeView::clicked, this, &LayerPanel::click);
    connect(view_, &RowDragView::rowDropped, this, &LayerPanel::drop);
    addSettingRows();
    addScrollingRows();
    column().addWidget(view_, 1);
    column().addWidget(form_);
}

void LayerPanel::addSettingRows() {
    const auto change = [this](const QString& text, const std::function<void(LayerSettings&)>& edit,
                               const QString& mergeKey = {}) {
        level()->document().commit(text, changeLayer(level()->document(), current(), edit),
                                   mergeKey);
    };
    QWidget* sort = form_->choice(
        tr("Sort mode"), sortNames, [this] { return static_cast<int>(settings().sort); },
        [=](int mode) {
            change(tr("Change Sort Mode"),
                   [=](LayerSettings& layer) { layer.sort = static_cast<SortMode>(mode); });
        });
    sort->setToolTip(tr("Graph sorts by shapes and pins. Point sorts by reference point. Fixed "
                        "keeps the listed order."));
    QWidget* opacity = form_->slider(
        tr("Opacity"), 0, 100, [this] { return qRound(settings().opacity * 100); },
        [=, this](int percent) {
            change(
                tr("Change Opacity"),
                [=](LayerSettings& layer) { layer.opacity = percent / 100.0; },
                "opacity" + QString::number(current()));
        });
    opacity->setToolTip(tr("Opacity"));
    form_->addRow(tr("Sort, opacity"), {sort, opacity},
                  [this] { return level() != nullptr && current() >= 0; });
}

void LayerPanel::addScrollingRows() {
    // Scrolling shows only under the camera, so a change turns that on.
    const auto change = [this](const std::function<void(LayerSettings&)>& edit) {
        changeScrolling(*level(), current(), edit);
        workspace().changeOptions([](ViewOptions& options) { options.camera = true; });
    };
    const auto factor = [&](const QString& name, Qt::Orientation way) {
        const bool across = way == Qt::Horizontal;
        return form_->decimal(
            name, -sortcore::maxParallax, sortcore::maxParallax,
            [=, this] { return across ? settings().parallax.x() : settings().parallax.y(); },
            [=](double typed) {
                change([=](LayerSettings& layer) {
                    (across ? layer.parallax.rx() : layer.parallax.ry()) = typed;
                });
            });
    };
    const auto repeat = [&](const QString& name, Qt::Orientation way) {
        const bool across = way == Qt::Horizontal;
        return form_->check(
            name,
            [=, this] { return (across ? settings().repeat.x() : settings().repeat.y()) > 0; },
            [=, this](bool on) {
                const QSize art = level()->scene().artBoundsOf(current()).size().boundedTo(
                    {sortcore::maxCoordinate, sortcore::maxCoordinate});
                if (on && art.isEmpty()) {
                    emit workspace().notice(tr("An empty layer has nothing to repeat."));
                    refresh();
                }
                change([=](LayerSettings& layer) {
                    (across ? layer.repeat.rx() : layer.repeat.ry()) = !on || art.isEmpty() ? 0
                                                                       : across ? art.width()
                                                                                : art.height();
                });
            });
    };
    const auto anyLayer = [this] { return level() != nullptr && current() >= 0; };
    form_->addRow(
        tr("Parallax"),
        {factor(tr("Parallax across"), Qt::Horizontal), factor(tr("Parallax down"), Qt::Vertical)},
        anyLayer);
    form_->addRow(tr("Repeat"),
                  {repeat(tr("Across"), Qt::Horizontal), repeat(tr("Down"), Qt::Vertical)},
                  anyLayer);
}

void LayerPanel::attach() {
    closedFolders_.clear();
    listRows();
    if (level() != nullptr) {
        const Document& document = level()->document();
        const auto relist = [this] {
            listRows();
            refreshSoon();
        };
        follow(document, &Document::layerInserted, relist);
        follow(document, &Document::layerRemoved, relist);
        follow(document, &Document::replaced, relist);
        follow(document, &Document::layerChanged, relist);
        follow(level()->selection(), &Selection::layerChanged, [this] { refreshSoon(); });
    }
}

void LayerPanel::listRows() {
    const QScopedValueRollback guard(refreshing_, true);
    std::vector<LayerRow> rows =
        level() != nullptr ? layerRowsOf(level()->document().level()) : std::vector<LayerRow>();
    std::erase_if(rows, [&](const LayerRow& row) {
        return std::ranges::any_of(closedFolders_, [&](const QString& folder) {
            return row.name.startsWith(folder + u'/');
        });
    });
    const bool countChanged = rows.size() != rows_.size();
    rows_ = std::move(rows);
    if (countChanged) {
        model_.reset(rows_.size());
    }
}

void LayerPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_.notifyCellsChanged();
    form_->refresh();
    const auto hasCurrent = [&](const LayerRow& row) {
        return current() >= row.first && current() < row.end;
    };
    // The last such row is the layer itself, or the closed folder around it.
    const auto row =
        static_cast<int>(rows_.rend() - std::find_if(rows_.rbegin(), rows_.rend(), hasCurrent)) - 1;
    if (row >= 0 && view_->currentIndex().row() != row) {
        view_->setCurrentIndex(model_.index(row, NameColumn));
    }
}

bool LayerPanel::anyHas(const LayerRow& row, bool LayerSettings::*flag) const {
    const std::vector<Layer>& layers = level()->document().level().layers;
    return std::any_of(layers.begin() + row.first, layers.begin() + row.end,
                       [=](const Layer& layer) { return layer.settings.*flag; });
}

QVariant LayerPanel::cell(int row, int column, int role) const {
    const LayerRow& shown = rows_[row];
    const LayerSettings& layer = level()->document().layer(shown.first).settings;
    const bool visible = anyHas(shown, &LayerSettings::visible);
    const bool locked = anyHas(shown, &LayerSettings::locked);
    if (role == Qt::DecorationRole && column == NameColumn) {
        return icon(shown.isFolder
                        ? (closedFolders_.contains(shown.name) ? "folder" : "folder-open")
                    : layer.grid ? "layer-tiles"
                                 : "layer-objects");
    }
    if (role == Qt::DecorationRole && column != SortColumn) {
        return column == VisibleColumn ? icon(visible ? "eye" : "eye-closed")
               : locked                ? icon("lock")
                                       : icon("unlock", palette().color(QPalette::PlaceholderText));
    }
    if ((role == Qt::DisplayRole || role == Qt::EditRole) && column <= SortColumn) {
        return column == NameColumn                  ? leafOfLayer(shown.name)
               : !shown.isFolder                     ? sortNames()[static_cast<int>(layer.sort)]
               : closedFolders_.contains(shown.name) ? tr("Open")
                                                     : tr("Close");
    }
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && column > SortColumn) {
        return column == VisibleColumn ? (visible ? tr("Visible") : tr("Hidden"))
                                       : (locked ? tr("Locked") : tr("Unlocked"));
    }
    return role == Qt::ToolTipRole              ? plainToolTip(shown.name)
           : role == depthRole                  ? shown.depth()
           : role == RowDragView::holdsRowsRole ? shown.isFolder
                                                : QVariant();
}

void LayerPanel::click(const QModelIndex& at) {
    const LayerRow row = rows_[at.row()];
    Document& document = level()->document();
    if (at.column() == SortColumn && row.isFolder) {
        if (!closedFolders_.remove(row.name)) {
            closedFolders_.insert(row.name);
        }
        listRows();
        refresh();
    } else if (at.column() > SortColumn) {
        const auto flag =
            at.column() == VisibleColumn ? &LayerSettings::visible : &LayerSettings::locked;
        Edits edits;
        for (int index = row.first; index < row.end; ++index) {
            edits = std::move(edits) + changeLayer(document, index, [&](LayerSettings& layer) {
                        layer.*flag = !anyHas(row, flag);
                    });
        }
        document.commit(at.column() == VisibleColumn ? tr("Show or Hide Layer")
                                                     : tr("Lock or Unlock Layer"),
                        std::move(edits));
    }
}

void LayerPanel::rename(int row, const QString& leaf) {
    const LayerRow renamed = rows_[row];
    level()->document().commit(renamed.isFolder ? tr("Rename Folder") : tr("Rename Layer"),
                               moveLayerRow(level()->document(), renamed, renamed.first,
                                            layerNameIn(folderOfLayer(renamed.name), leaf)));
}

void LayerPanel::drop(int row, int target, RowDragView::Drop where) {
    using Drop = RowDragView::Drop;
    const LayerRow moved = rows_[row];
    const LayerRow& beside = rows_[target];
    // Below the last row means at the very back, outside all folders.
    const bool isAtEnd = where == Drop::Below && target + 1 == std::ssize(rows_);
    if (!isAtEnd && beside.first >= moved.first && beside.end <= moved.end &&
        beside.depth() >= moved.depth()) {
        return;
    }
    const int above = where == Drop::Below ? beside.first : beside.end;
    const QString folder = isAtEnd               ? QString()
                           : where == Drop::Onto ? beside.name
                                                 : folderOfLayer(beside.name);
    level()->document().commit(tr("Move Layer"),
                               moveLayerRow(level()->document(), moved, above,
                                            layerNameIn(folder, leafOfLayer(moved.name))));
    level()->selection().setLayer(
        (above > moved.end ? above : std::min(above, moved.first) + moved.end - moved.first) - 1);
}

} // namespace upstage
