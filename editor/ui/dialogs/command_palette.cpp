#include "ui/dialogs/command_palette.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeView>

namespace upstage {

CommandPalette::CommandPalette(QWidget* parent, std::vector<Entry> entries)
    : QDialog(parent), entries_(std::move(entries)),
      model_({tr("Command"), tr("Shortcut")},
             [this](int row, int column, int role) -> QVariant {
                 const Entry& entry = matches_[row];
                 if (role != Qt::DisplayRole) {
                     return {};
                 }
                 return column == 0 ? entry.name
                                    : entry.action->shortcut().toString(QKeySequence::NativeText);
             }),
      view_(new QTreeView) {
    setWindowTitle(tr("Commands"));
    resize(520, 340);
    auto* words = new QLineEdit;
    words->setPlaceholderText(tr("Type a command"));
    connect(words, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(words, &QLineEdit::returnPressed, this, &QDialog::accept);
    view_->setModel(&model_);
    view_->setRootIsDecorated(false);
    view_->setHeaderHidden(true);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->header()->setStretchLastSection(false);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(view_, &QTreeView::clicked, this, &QDialog::accept);
    auto* column = new QVBoxLayout(this);
    column->addWidget(words);
    column->addWidget(view_);
    search({});
}

QAction* CommandPalette::chosen() const {
    return view_->currentIndex().isValid() ? matches_[view_->currentIndex().row()].action : nullptr;
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const QModelIndex next =
            model_.index(view_->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1), 0);
        view_->setCurrentIndex(next.isValid() ? next : view_->currentIndex());
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::search(const QString& text) {
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    matches_ = entries_;
    std::erase_if(matches_, [&](const Entry& entry) {
        return !std::ranges::all_of(words, [&](const QString& word) {
            return entry.name.contains(word, Qt::CaseInsensitive);
        });
    });
    // Commands whose name starts with the typed text come first.
    std::stable_partition(matches_.begin(), matches_.end(), [&](const Entry& entry) {
        return entry.action->iconText().startsWith(text.trimmed(), Qt::CaseInsensitive);
    });
    model_.reset(matches_.size());
    view_->setCurrentIndex(model_.index(0, 0));
}

} // namespace upstage
