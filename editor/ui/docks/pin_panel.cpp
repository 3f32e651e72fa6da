#include "ui/docks/pin_panel.hpp"

#include "model/pin_edits.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/session/pin_outlook.hpp"
#include "ui/session/short_names.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

namespace upstage {

PinPanel::PinPanel(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Behind"), tr("In front")},
             [this](int row, int column, int role) {
                 const Pin& pin = level()->document().level().pins[row];
                 const QString& name = column == 0 ? pin.behind : pin.front;
                 return role == Qt::DisplayRole      ? shortNameOf(level()->document(), name)
                        : role == Qt::DecorationRole ? pictureOfItem(*level(), name)
                        : role == Qt::ToolTipRole    ? plainToolTip(name)
                                                     : QVariant();
             }),
      view_(new QTreeView), outlook_(wrappingLabel()),
      reverse_(new QAction(icon("reverse"), tr("Reverse Pin"), this)),
      remove_(new QAction(icon("delete"), tr("Remove Pin"), this)) {
    view_->setAccessibleName(tr("Pins"));
    view_->setModel(&model_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setIconSize({22, 22});
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->header()->setSectionResizeMode(QHeaderView::Stretch);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions({reverse_, remove_});
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PinPanel::showChosen);

    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    connect(reverse_, &QAction::triggered, this, [this] {
        level()->document().commit(tr("Reverse Pin"), reversePins(level()->document(), chosen()));
    });
    connect(remove_, &QAction::triggered, this, [this] {
        level()->document().commit(tr("Remove Pin"), removePins(level()->document(), chosen()));
    });
    column().addWidget(view_, 1);
    column().addWidget(outlook_);
    addButtons({reverse_, remove_});
}

void PinPanel::attach() {
    model_.reset(level() != nullptr ? level()->document().level().pins.size() : 0);
    if (level() == nullptr) {
        return;
    }
    const auto relist = [this] {
        const std::size_t count = level()->document().level().pins.size();
        count == static_cast<std::size_t>(model_.rowCount({})) ? model_.notifyCellsChanged()
                                                               : model_.reset(count);
    };
    follow(level()->document(), &Document::pinsChanged, relist);
    follow(level()->document(), &Document::replaced, relist);
    follow(level()->scene(), &LevelScene::changed, [this] { refreshSoon(); });
}

void PinPanel::refresh() {
    const QList<int> rows = chosen();
    reverse_->setEnabled(!rows.isEmpty());
    remove_->setEnabled(!rows.isEmpty());
    PinOutlook outlook;
    if (!rows.isEmpty()) {
        outlook = PinOutlook::of(
            level()->problems(),
            std::get<edit::ChangePins>(reversePins(level()->document(), rows).front()).pins);
    }
    outlook_->setText(tr("If reversed: %1").arg(outlook.summary));
    outlook_->setVisible(outlook.closesCycle);
}

QList<int> PinPanel::chosen() const {
    QList<int> rows;
    for (const QModelIndex& at : view_->selectionModel()->selectedRows()) {
        rows << at.row();
    }
    return rows;
}

void PinPanel::showChosen() {
    QStringList ids;
    for (const int row : chosen()) {
        const Pin& pin = level()->document().level().pins[row];
        ids << pin.behind << pin.front;
    }
    level()->selection().select(ids);
    level()->reveal(ids);
    refresh();
}

} // namespace upstage
