#include "ui/docks/random_panel.hpp"

#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "model/random_brush.hpp"
#include "ui/kit/icons.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QTreeView>

#include <numeric>

namespace upstage {

RandomPanel::RandomPanel(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Weight"), tr("Share"), tr("Picked at random")},
             [this](int row, int column, int role) { return cell(row, column, role); }),
      form_(new Form) {
    model_.setWriter(
        [this](int row, int, const QVariant& typed) { setWeight(row, typed.toString()); });
    auto* view = new QTreeView;
    view->setAccessibleName(tr("Weights"));
    view->setModel(&model_);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setTextElideMode(Qt::ElideMiddle);
    view->setEditTriggers(QAbstractItemView::AllEditTriggers);
    view->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("Weight")) + 16);
    view->setFixedHeight(fontMetrics().height() * 11 / 2);
    QSpinBox* spacing = form_->number(
        tr("Distance between scattered objects"), 0, sortcore::maxExtent,
        [&workspace] { return workspace.options().scatterSpacing; },
        [&workspace](int pixels) {
            workspace.changeOptions([=](ViewOptions& options) { options.scatterSpacing = pixels; });
        });
    form_->addRow(tr("Distance (0: by the art)"), {spacing},
                  [&workspace] { return workspace.options().tool == ToolKind::Place; });
    connect(&workspace, &Workspace::optionsChanged, this, [this] { refreshSoon(); });
    column().addWidget(table_ = view);
    column().addWidget(form_);
}

void RandomPanel::attach() {
    if (level() != nullptr) {
        const auto soon = [this] { refreshSoon(); };
        follow(level()->document(), &Document::propsChanged, soon);
        follow(*level(), &OpenLevel::brushChanged, soon);
    }
}

void RandomPanel::refresh() {
    if (const QStringList props = level() != nullptr ? level()->brushProps() : QStringList();
        std::exchange(props_, props) != props) {
        model_.reset(props_.size());
    }
    model_.notifyCellsChanged();
    form_->refresh();
    table_->setVisible(props_.size() > 1);
}

QVariant RandomPanel::cell(int row, int column, int role) const {
    const Prop* prop = level() != nullptr ? level()->document().prop(props_[row]) : nullptr;
    if (prop != nullptr && role == Qt::DecorationRole && column == 2) {
        return thumbnail(level()->live().appearances.get(props_[row])->picture(), 18,
                         devicePixelRatio());
    }
    if (prop == nullptr || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const std::vector<double> weights = weightsOf(level()->document(), props_);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    return column == 0 ? QString::number(prop->weight)
           : column == 1
               ? tr("%1%").arg(qRound(total > 0 ? 100 * prop->weight / total
                                                : 100.0 / static_cast<double>(props_.size())))
               : prop->name;
}

void RandomPanel::setWeight(int row, const QString& typed) {
    bool valid = false;
    const double weight = typed.trimmed().replace(u',', u'.').toDouble(&valid);
    Document& document = level()->document();
    if (!valid || std::isnan(weight) || weight < 0 || weight > maxWeight) {
        emit workspace().notice(tr("A weight is a number from 0 to a million."));
    } else if (document.prop(props_[row]) != nullptr) {
        document.commit(tr("Change Weight"), changeProp(document, props_[row],
                                                        [=](Prop& prop) { prop.weight = weight; }));
    }
}

} // namespace upstage
