#include "ui/prop_editor/shape_gallery.hpp"

#include "authoring/shape_review.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QScreen>
#include <QScrollBar>
#include <QShowEvent>
#include <QToolBar>

#include <algorithm>
#include <functional>
#include <vector>

namespace upstage {
namespace {

constexpr int millisecondsPerStep = 40;

struct PresetChoice {
    ShapePreset preset;
    const char* icon;
    QString text;
    Qt::Key key;
    QString meaning;
};

std::vector<PresetChoice> presetChoices() {
    return {
        {ShapePreset::Ground, "layer-tiles", ShapeGallery::tr("Ground"), Qt::Key_G,
         ShapeGallery::tr("A floor that characters walk on, however thick it is drawn")},
        {ShapePreset::Flat, "prop-flat", ShapeGallery::tr("Flat"), Qt::Key_F,
         ShapeGallery::tr("A rug, which lies on the ground and hides nobody")},
        {ShapePreset::Wall, "prop-card", ShapeGallery::tr("Wall"), Qt::Key_W,
         ShapeGallery::tr("A thin upright solid along the foot of the art")},
        {ShapePreset::Box, "prop-box", ShapeGallery::tr("Box"), Qt::Key_B,
         ShapeGallery::tr("A box around all of the art")},
        {ShapePreset::Hung, "layer-image", ShapeGallery::tr("Hung on a Wall"), Qt::Key_H,
         ShapeGallery::tr("A picture. Its objects are raised onto what they are painted over")}};
}

} // namespace

ShapeGallery::ShapeGallery(LiveLevel& level, QWidget* parent)
    : QDialog(parent), level_(level), list_(level.document), cards_(level, list_),
      view_(new QListView), choices_(new QToolBar), others_(new QToolBar),
      showAll_(new QCheckBox(tr("Show &all shapes"))), message_(wrappingLabel()) {
    setWindowTitle(tr("Review Shapes"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    buildLayout();
    addChoices();
    addOtherCommands();
    resize(QSize(1120, 690).boundedTo(screen()->availableSize() * 0.94));

    connect(&level.document.history(), &QUndoStack::indexChanged, this, [this] {
        if (isVisible()) {
            list_.update();
            showState();
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ShapeGallery::showState);
    connect(view_, &QListView::doubleClicked, this,
            [this](const QModelIndex& at) { emit propOpened(list_.references().value(at.row())); });
    connect(showAll_, &QCheckBox::toggled, this, &ShapeGallery::relist);
    connect(&nextStep_, &QTimer::timeout, view_->viewport(), qOverload<>(&QWidget::update));
}

ShapeGallery::~ShapeGallery() {
    delete view_; // It uses the list and the cards.
}

void ShapeGallery::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        relist();
    }
    nextStep_.start(millisecondsPerStep);
    QDialog::showEvent(event);
}

void ShapeGallery::hideEvent(QHideEvent* event) {
    nextStep_.stop();
    QDialog::hideEvent(event);
}

void ShapeGallery::buildLayout() {
    view_->setAccessibleName(tr("Shapes"));
    view_->setModel(&list_);
    view_->setItemDelegate(&cards_);
    view_->setViewMode(QListView::IconMode);
    view_->setMovement(QListView::Static);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    view_->setSpacing(4);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->verticalScrollBar()->setSingleStep(30);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QToolBar* bar : {choices_, others_}) {
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize({20, 20});
    }
    showAll_->setAccessibleName(tr("Show all shapes"));
    showAll_->setToolTip(tr("Also list accepted shapes, and props that are used without a shape"));
    message_->setObjectName("review message");
    // The height is fixed so that a new message does not move the cards.
    message_->setFixedHeight(fontMetrics().lineSpacing() * 2);

    auto* top = new QHBoxLayout;
    top->addWidget(choices_, 1);
    top->addWidget(others_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(message_, 1);
    bottom->addWidget(showAll_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 2);
    column->addLayout(top);
    column->addWidget(view_, 1);
    column->addLayout(bottom);
}

QAction* ShapeGallery::addCommand(QToolBar* bar, const QString& iconName, const QString& text,
                                  const QList<QKeySequence>& keys,
                                  const std::function<void()>& run) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setShortcuts(keys);
    action->setShortcutVisibleInContextMenu(true);
    action->setToolTip(tr("%1 (%2)").arg(text, keys[0].toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    view_->addAction(action);
    bar->addAction(action);
    bar->widgetForAction(action)->setAccessibleName(text);
    if (bar == others_) {
        action->setPriority(QAction::LowPriority); // The toolbar then shows only the icon.
    }
    return action;
}

void ShapeGallery::addChoices() {
    needSelection_ << addCommand(choices_, "check", tr("Accept"),
                                 {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space},
                                 [this] { acceptAndMoveOn(); });
    acceptAll_ = addCommand(choices_, "accept-all", tr("Accept All"),
                            {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] {
                                change(tr("Accept All Shapes"), list_.references(),
                                       std::bind_front(acceptShapes, std::cref(level_.document)));
                            });
    choices_->addSeparator();
    for (const PresetChoice& choice : presetChoices()) {
        QAction* action = addCommand(choices_, choice.icon, choice.text, {choice.key}, [=, this] {
            change(tr("Change Shape to %1").arg(choice.text), selected(),
                   [&](const QStringList& references) {
                       return choosePreset(level_.scene, references, choice.preset);
                   });
        });
        action->setToolTip(tr("%1 (%2)").arg(choice.meaning, action->shortcut().toString()));
        needSelection_ << action;
    }
    needSelection_ << addCommand(choices_, "fit-shape", tr("Fit Again"), {Qt::Key_R}, [this] {
        change(tr("Fit Shapes"), selected(), [this](const QStringList& references) {
            return fitShapesAgain(level_.document, level_.appearances.images(), references);
        });
    });
}

void ShapeGallery::addOtherCommands() {
    const auto first = [this] {
        const QModelIndex current = view_->currentIndex();
        return view_->selectionModel()->isSelected(current) ? list_.references()[current.row()]
                                                            : selected().value(0);
    };
    needSelection_ << addCommand(others_, "edit", tr("Edit Prop"), {Qt::Key_F4},
                                 [this, first] { emit propOpened(first()); });
    needSelection_ << addCommand(
        others_, "copy", tr("Copy Shape"), {Qt::CTRL | Qt::Key_C}, [this, first] {
            if (const Prop* prop = level_.document.prop(first())) {
                copied_ = *prop;
                showState();
                message_->setText(
                    tr("Copied the shape of %1. Select other props and paste it.").arg(prop->name));
            }
        });
    paste_ = addCommand(others_, "paste", tr("Paste Shape"), {Qt::CTRL | Qt::Key_V},
                        [this] { paste(); });
    others_->addSeparator();

    QUndoStack& history = level_.document.history();
    const auto unlessDragging = [this, &history](void (QUndoStack::*undoOrRedo)()) {
        return [this, &history, undoOrRedo] {
            if (!level_.document.inGesture()) {
                (history.*undoOrRedo)();
            }
        };
    };
    QAction* undo = addCommand(others_, "undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z},
                               unlessDragging(&QUndoStack::undo));
    QAction* redo = addCommand(others_, "redo", tr("Redo"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               unlessDragging(&QUndoStack::redo));
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    others_->addSeparator();

    const auto grow = [this](int pixels) {
        return [this, pixels] {
            cards_.setSide(std::clamp(cards_.side() + pixels, 140, 440));
            view_->doItemsLayout();
            view_->scrollTo(view_->currentIndex());
        };
    };
    addCommand(others_, "zoom-out", tr("Smaller Cards"), {Qt::Key_Minus}, grow(-60));
    addCommand(others_, "zoom-in", tr("Larger Cards"), {Qt::Key_Plus, Qt::Key_Equal}, grow(60));
}

QStringList ShapeGallery::selected() const {
    QStringList references;
    for (const QModelIndex& at : view_->selectionModel()->selectedIndexes()) {
        references << list_.references()[at.row()];
    }
    return references;
}

void ShapeGallery::change(const QString& text, const QStringList& references,
                          const std::function<Edits(const QStringList&)>& edits) {
    if (!level_.document.inGesture()) {
        level_.document.commit(text, edits(references));
    }
}

void ShapeGallery::acceptAndMoveOn() {
    int last = -1;
    for (const QModelIndex& at : view_->selectionModel()->selectedIndexes()) {
        last = std::max(last, at.row());
    }
    change(tr("Accept Shapes"), selected(),
           std::bind_front(acceptShapes, std::cref(level_.document)));
    goTo(list_.nextProposed(last).value_or(std::min(last + 1, list_.rowCount({}) - 1)));
}

void ShapeGallery::paste() {
    QStringList skipped;
    change(tr("Paste Shape"), selected(), [&](const QStringList& references) {
        CopiedShapes copied =
            copyShapes(level_.document, level_.appearances.images(), copied_.value(), references);
        skipped = copied.skipped;
        return std::move(copied.edits);
    });
    if (!skipped.isEmpty()) {
        message_->setText(tr("Not pasted, because the parts differ or the art is missing: %1")
                              .arg(skipped.join(u", ")));
    }
}

void ShapeGallery::goTo(int row) {
    view_->selectionModel()->setCurrentIndex(list_.index(row), QItemSelectionModel::ClearAndSelect);
}

void ShapeGallery::relist() {
    list_.list(showAll_->isChecked() ? ShapesToList::All : ShapesToList::Proposed);
    goTo(0);
    view_->setFocus();
    showState();
}

void ShapeGallery::showState() {
    const bool anySelected = view_->selectionModel()->hasSelection();
    for (QAction* action : std::as_const(needSelection_)) {
        action->setEnabled(anySelected);
    }
    paste_->setEnabled(anySelected && copied_);
    const qsizetype left = countProposedShapes(level_.document.level());
    acceptAll_->setEnabled(left > 0);
    message_->setText(
        left == 0 ? tr("No shape is left to review. Esc closes this window.")
                  : tr("Left to review: %1. If the figure passes behind and in front as it should, "
                       "press Enter. If not, press G, F, W, B or H, or double-click to edit.")
                        .arg(left));
}

} // namespace upstage
