#include "ui/docks/outliner.hpp"

#include "model/layer_folders.hpp"
#include "ui/kit/icons.hpp"

#include "model/object_transform.hpp"

#include "ui/kit/plain_text.hpp"
#include "ui/session/short_names.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

namespace upstage {

Outliner::Outliner(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Name"), tr("Layer")},
             [this](int row, int column, int role) { return cell(row, column, role); }),
      search_(new QLineEdit), view_(new QTreeView) {
    search_->setPlaceholderText(tr("Search objects"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search_, &QLineEdit::textChanged, this, [this] {
        rowsStale_ = true;
        refresh();
    });
    view_->setAccessibleName(tr("Objects"));
    view_->setModel(&model_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setIconSize({22, 22});
    view_->header()->setStretchLastSection(false);
    view_->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 11);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Outliner::applySelection);
    setFocusProxy(search_);
    column().addWidget(search_);
    column().addWidget(view_, 1);
}

QWidget* Outliner::list() {
    return view_;
}

void Outliner::attach() {
    rowsStale_ = true;
    if (level() == nullptr) {
        return;
    }
    const Document& document = level()->document();
    const auto relist = [this] {
        rowsStale_ = true;
        refreshSoon();
    };
    follow(document, &Document::objectsInserted, relist);
    follow(document, &Document::objectsRemoved, relist);
    follow(document, &Document::layerInserted, relist);
    follow(document, &Document::layerRemoved, relist);
    follow(document, &Document::layerChanged, relist);
    follow(document, &Document::propsChanged, [this] { view_->viewport()->update(); });
    follow(document, &Document::replaced, relist);
    follow(level()->selection(), &Selection::changed, [this] {
        selectionStale_ |= !syncing_;
        refreshSoon();
    });
}

void Outliner::refresh() {
    const QScopedValueRollback guard(syncing_, true);
    if (std::exchange(rowsStale_, false)) {
        listObjects();
        selectionStale_ = true;
    }
    if (std::exchange(selectionStale_, false) && level() != nullptr) {
        showSelection();
    }
}

void Outliner::listObjects() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    ids_.clear();
    for (int index = level() != nullptr ? level()->document().layerCount() : 0; index-- > 0;) {
        const Layer& layer = level()->document().layer(index);
        for (const Object& object : layer.objects) {
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return object.id.contains(word, Qt::CaseInsensitive) ||
                           object.prop.contains(word, Qt::CaseInsensitive) ||
                           layer.settings.name.compare(word, Qt::CaseInsensitive) == 0;
                })) {
                ids_ << object.id;
            }
        }
        for (const Marker& marker : layer.settings.markers) {
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return marker.id.contains(word, Qt::CaseInsensitive) ||
                           layer.settings.name.compare(word, Qt::CaseInsensitive) == 0;
                })) {
                ids_ << marker.id;
            }
        }
    }
    model_.reset(ids_.size());
}

void Outliner::showSelection() {
    const Selection& selection = level()->selection();
    QItemSelection rows;
    for (int row = 0; row < ids_.size() && selection.ids().size() + selection.markers().size() > 0;
         ++row) {
        const int first = row;
        while (row < ids_.size() && selection.contains(ids_[row])) {
            ++row;
        }
        if (row > first) {
            rows.select(model_.index(first, 0), model_.index(row - 1, model_.columnCount({}) - 1));
        }
    }
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        view_->scrollTo(rows.front().topLeft());
    }
}

void Outliner::applySelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QStringList ids;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        ids += ids_.mid(range.top(), range.height());
    }
    level()->selection().select(ids);
    level()->reveal(ids.size() == 1 ? ids : QStringList());
}

QVariant Outliner::cell(int row, int column, int role) const {
    // The list is updated a moment after an object is removed, so the id may be unknown.
    const QString id = ids_.value(row);
    if (level() == nullptr || !level()->document().hasId(id)) {
        return {};
    }
    const Document& document = level()->document();
    const Object* object = document.object(id);
    if (role == Qt::DisplayRole) {
        return column == 0 ? shortNameOf(document, id)
                           : leafOfLayer(document
                                             .layer((object != nullptr ? document.locate(id)
                                                                       : document.locateMarker(id))
                                                        ->layer)
                                             .settings.name);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(object != nullptr ? QString(id + u'\n' + baseOf(object->prop)) : id);
    }
    return role == Qt::DecorationRole && column == 0 ? pictureOfItem(*level(), id) : QVariant();
}

} // namespace upstage
