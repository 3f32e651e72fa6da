#include "ui/dialogs/form_dialog.hpp"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace upstage {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), form_(new Form) {
    setWindowTitle(title);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(form_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroll, 1);
    column->addWidget(buttons);
    buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);

    connect(form_, &Form::edited, form_, &Form::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        // A field passes on its text when it loses the focus.
        if (QWidget* field = focusWidget()) {
            field->clearFocus();
        }
        accept();
    });
}

bool FormDialog::ask() {
    constexpr int width = 600;
    constexpr int mostHeight = 640;
    form_->refresh();
    for (QPushButton* button : form_->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    const int height =
        form_->hasHeightForWidth() ? form_->heightForWidth(width - 40) : form_->sizeHint().height();
    resize(width, std::min(height + 70, mostHeight));
    return exec() == QDialog::Accepted;
}

} // namespace upstage
