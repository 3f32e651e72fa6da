#include "ui/docks/pick_list.hpp"

#include "ui/kit/plain_text.hpp"

#include <QBoxLayout>
#include <QListView>
#include <QScopedValueRollback>

namespace upstage {

PickList::PickList(Workspace& workspace, const QString& name, const QString& advice, int iconSide)
    : LevelPanel(workspace), model_({name},
                                    [this](int row, int, int role) {
                                        return role == Qt::DisplayRole ? QVariant(rows_[row].text)
                                               : role == Qt::DecorationRole ? rows_[row].icon
                                                                            : QVariant();
                                    }),
      advice_(wrappingLabel(advice)), view_(new QListView) {
    view_->setAccessibleName(name);
    view_->setModel(&model_);
    view_->setIconSize({iconSide, iconSide});
    view_->setWordWrap(true);
    view_->setMinimumHeight(40);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto choose = [this](const QModelIndex& at) {
        if (!syncing_ && at.isValid()) {
            pick(at.row());
        }
    };
    connect(view_, &QListView::clicked, this, choose);
    connect(view_, &QListView::activated, this, choose);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
    column().addWidget(advice_);
    column().addWidget(view_, 1);
    setFocusProxy(view_);
}

void PickList::showRows(std::vector<Row> rows, int current) {
    const QScopedValueRollback guard(syncing_, true);
    const bool countChanged = rows.size() != rows_.size();
    rows_ = std::move(rows);
    if (countChanged) {
        model_.reset(rows_.size());
    }
    model_.notifyCellsChanged();
    advice_->setVisible(rows_.empty());
    current >= 0 ? view_->setCurrentIndex(model_.index(current, 0)) : view_->clearSelection();
}

} // namespace upstage
