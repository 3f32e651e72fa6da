#include "ui/docks/layer_panel.hpp"

#include "model/layer_edits.hpp"
#include "ui/kit/icons.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeView>

namespace upstage {
namespace {

enum LayerColumn : std::uint8_t { NameColumn, SortColumn, VisibleColumn, LockedColumn };

QStringList sortNames() {
    return {LayerPanel::tr("Graph"), LayerPanel::tr("Point"), LayerPanel::tr("Fixed")};
}

} // namespace

LayerPanel::LayerPanel(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Layer"), tr("Sort"), tr("Visible"), tr("Locked")},
             [this](int row, int column, int role) { return cell(row, column, role); }),
      view_(new QTreeView), form_(new Form) {
    model_.setWriter([this](int row, int, const QVariant& name) {
        change(layerAt(row), tr("Rename Layer"),
               [&](LayerSettings& layer) { layer.name = name.toString(); });
    });
    view_->setAccessibleName(tr("Layers"));
    view_->setModel(&model_);
    view_->setRootIsDecorated(false);
    view_->setHeaderHidden(true);
    view_->setMinimumHeight(60);
    view_->header()->setStretchLastSection(false);
    view_->header()->setMinimumSectionSize(24);
    view_->header()->setDefaultSectionSize(26);
    view_->header()->setSectionResizeMode(SortColumn, QHeaderView::ResizeToContents);
    view_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!refreshing_ && current.isValid()) {
                    level()->selection().setLayer(layerAt(current.row()));
                }
            });
    connect(view_, &QTreeView::clicked, this, [this](const QModelIndex& at) {
        if (at.column() == VisibleColumn) {
            change(layerAt(at.row()), tr("Show or Hide Layer"),
                   [](LayerSettings& layer) { layer.visible = !layer.visible; });
        } else if (at.column() == LockedColumn) {
            change(layerAt(at.row()), tr("Lock or Unlock Layer"),
                   [](LayerSettings& layer) { layer.locked = !layer.locked; });
        }
    });

    const auto current = [this] { return level()->selection().layer(); };
    const auto settings = [=, this] { return &level()->document().layer(current()).settings; };
    QWidget* sort = form_->choice(
        tr("Sort mode"), sortNames, [=] { return static_cast<int>(settings()->sort); },
        [=, this](int mode) {
            change(current(), tr("Change Sort Mode"),
                   [=](LayerSettings& layer) { layer.sort = static_cast<SortMode>(mode); });
        });
    sort->setToolTip(tr("Graph sorts by shapes and pins. Point sorts by reference point. Fixed "
                        "keeps the listed order."));
    QWidget* opacity = form_->slider(
        tr("Opacity"), 0, 100, [=] { return qRound(settings()->opacity * 100); },
        [=, this](int percent) {
            change(
                current(), tr("Change Opacity"),
                [=](LayerSettings& layer) { layer.opacity = percent / 100.0; },
                "opacity" + QString::number(current()));
        });
    const auto anyLayer = [=, this] { return level() != nullptr && current() >= 0; };
    form_->addRow(tr("Sort"), {sort}, anyLayer);
    form_->addRow(tr("Opacity"), {opacity}, anyLayer);
    column().addWidget(view_, 1);
    column().addWidget(form_);
}

void LayerPanel::attach() {
    const auto resetRows = [this] {
        const QScopedValueRollback guard(refreshing_, true);
        model_.reset(level() != nullptr ? level()->document().layerCount() : 0);
    };
    resetRows();
    if (level() != nullptr) {
        const Document& document = level()->document();
        follow(document, &Document::layerInserted, resetRows);
        follow(document, &Document::layerRemoved, resetRows);
        follow(document, &Document::replaced, resetRows);
        follow(document, &Document::layerChanged, [this] { refreshSoon(); });
        follow(level()->selection(), &Selection::layerChanged, [this] { refreshSoon(); });
    }
}

void LayerPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_.notifyCellsChanged();
    form_->refresh();
    if (level() != nullptr &&
        view_->currentIndex().row() != layerAt(level()->selection().layer())) {
        view_->setCurrentIndex(model_.index(layerAt(level()->selection().layer()), NameColumn));
    }
}

QVariant LayerPanel::cell(int row, int column, int role) const {
    const LayerSettings& layer = level()->document().layer(layerAt(row)).settings;
    if (role == Qt::DecorationRole && column != SortColumn) {
        return column == NameColumn      ? icon(layer.grid ? "layer-tiles" : "layer-objects")
               : column == VisibleColumn ? icon(layer.visible ? "eye" : "eye-closed")
               : layer.locked            ? icon("lock")
                              : icon("unlock", palette().color(QPalette::PlaceholderText));
    }
    if ((role == Qt::DisplayRole || role == Qt::EditRole) && column <= SortColumn) {
        return column == NameColumn ? layer.name : sortNames()[static_cast<int>(layer.sort)];
    }
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && column > SortColumn) {
        return column == VisibleColumn ? (layer.visible ? tr("Visible") : tr("Hidden"))
                                       : (layer.locked ? tr("Locked") : tr("Unlocked"));
    }
    return {};
}

void LayerPanel::change(int layer, const QString& text,
                        const std::function<void(LayerSettings&)>& edit, const QString& mergeKey) {
    level()->document().commit(text, changeLayer(level()->document(), layer, edit), mergeKey);
}

} // namespace upstage
