#include "ui/docks/palette.hpp"

#include "model/names.hpp"
#include "model/tile_sheets.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QShortcut>

namespace upstage {
namespace {

constexpr int thumbnailSide = 52;

} // namespace

QMimeData* Palette::Model::mimeData(const QModelIndexList& indices) const {
    Q_ASSERT(!indices.isEmpty());
    auto* mime = new QMimeData;
    mime->setData(propMimeType, indices.front().data(Qt::UserRole).toString().toUtf8());
    return mime;
}

Palette::Palette(Workspace& workspace)
    : LevelPanel(workspace),
      model_({tr("Prop")}, [this](int row, int, int role) { return cell(row, role); }),
      search_(new QLineEdit), sets_(new QComboBox), view_(new QListView) {
    search_->setPlaceholderText(tr("Search props"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search_, &QLineEdit::textChanged, this, &Palette::refresh);
    sets_->setAccessibleName(tr("Prop set"));
    // A long key must not squeeze the search field.
    sets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sets_->setMinimumContentsLength(5);
    connect(sets_, &QComboBox::activated, this, &Palette::refresh);

    view_->setAccessibleName(tr("Props"));
    view_->setModel(&model_);
    view_->setViewMode(QListView::IconMode);
    view_->setMovement(QListView::Static);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    view_->setFont(small);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setIconSize({thumbnailSide, thumbnailSide});
    view_->setGridSize({thumbnailSide + 18, thumbnailSide + fontMetrics().height() + 10});
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setDragDropMode(QAbstractItemView::DragOnly);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Palette::applyBrush);
    // A click on the prop that is already selected must also make it the brush.
    connect(view_, &QListView::clicked, this, &Palette::applyBrush);
    connect(view_, &QListView::doubleClicked, this,
            [this](const QModelIndex& at) { emit propOpened(references_[at.row()]); });
    const auto enter = [this] { emit propEntered(selected().value(0, references_.value(0))); };
    connect(search_, &QLineEdit::returnPressed, this, enter);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, view_, this, enter, Qt::WidgetShortcut);
    }

    auto* filters = new QHBoxLayout;
    filters->addWidget(search_, 1);
    filters->addWidget(sets_);
    column().addLayout(filters);
    column().addWidget(view_, 1);
    setFocusProxy(search_);
}

QStringList Palette::selected() const {
    QStringList references;
    for (const QModelIndex& at : view_->selectionModel()->selectedIndexes()) {
        if (level() != nullptr && level()->document().prop(references_[at.row()]) != nullptr) {
            references << references_[at.row()];
        }
    }
    return references;
}

void Palette::pick(const QString& reference) {
    if (references_.contains(reference)) {
        view_->selectionModel()->select(
            model_.index(static_cast<int>(references_.indexOf(reference)), 0),
            QItemSelectionModel::ClearAndSelect);
        applyBrush();
    }
}

void Palette::addPropActions(const QList<QAction*>& actions) {
    view_->addActions(actions);
}

void Palette::attach() {
    thumbnails_.clear();
    if (level() == nullptr) {
        return;
    }
    follow(level()->document(), &Document::propsChanged, [this] { refreshSoon(); });
    follow(level()->document(), &Document::replaced, [this] { refreshSoon(); });
    follow(*level(), &OpenLevel::brushChanged, [this] {
        if (!syncing_) {
            refresh();
            showBrush();
        }
    });
    follow(level()->live().appearances, &Appearances::changed,
           [this](const QSet<QString>& references) {
               thumbnails_.removeIf([&](QHash<QString, QPixmap>::iterator entry) {
                   return references.contains(entry.key());
               });
               view_->viewport()->update();
           });
}

void Palette::refresh() {
    const QString chosenSet = setKeys_.value(sets_->currentIndex() - 1);
    const std::vector<PropSet> none;
    const std::vector<PropSet>& sets =
        level() != nullptr ? level()->document().level().propSets : none;
    setKeys_.clear();
    for (const PropSet& set : sets) {
        setKeys_ << set.key;
    }
    sets_->clear();
    sets_->addItems(QStringList{tr("All sets")} + setKeys_);
    sets_->setCurrentIndex(static_cast<int>(setKeys_.indexOf(chosenSet)) + 1);
    sets_->setVisible(setKeys_.size() > 1);

    QStringList references;
    for (const PropSet& set : sets) {
        for (const Prop& prop : set.props) {
            if ((sets_->currentIndex() == 0 || set.key == chosenSet) &&
                prop.name.contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
                references << set.key + u'/' + prop.name;
            }
        }
    }
    if (level() != nullptr) {
        moveTilesLast(level()->document().level(), references);
    }
    if (references != references_) {
        const QScopedValueRollback guard(syncing_, true);
        references_ = references;
        model_.reset(references_.size());
        showBrush();
    }
}

QVariant Palette::cell(int row, int role) {
    const QString reference = references_.value(row);
    if (role == Qt::DecorationRole && level() != nullptr) {
        QPixmap& picture = thumbnails_[reference];
        if (picture.isNull() || picture.devicePixelRatio() != devicePixelRatio()) {
            picture = thumbnail(level()->live().appearances.get(reference)->picture(),
                                thumbnailSide, devicePixelRatio());
        }
        return picture;
    }
    if (role == Qt::SizeHintRole) {
        return view_->gridSize() - QSize(2, 2);
    }
    return role == Qt::DisplayRole   ? propNameOf(reference)
           : role == Qt::ToolTipRole ? plainToolTip(reference)
           : role == Qt::UserRole    ? reference
                                     : QVariant();
}

void Palette::showBrush() {
    const QScopedValueRollback guard(syncing_, true);
    view_->clearSelection();
    for (const QString& reference : level() != nullptr ? level()->brushProps() : QStringList()) {
        if (const QModelIndex at =
                model_.index(static_cast<int>(references_.indexOf(reference)), 0);
            at.isValid()) {
            view_->selectionModel()->select(at, QItemSelectionModel::Select);
            view_->scrollTo(at);
        }
    }
    emit selectionChanged();
}

void Palette::applyBrush() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    level()->setBrush(selected());
    workspace().takeUpBrush();
    emit selectionChanged();
}

} // namespace upstage
