#include "ui/dialogs/report.hpp"

#include "ui/docks/wrapping_list.hpp"
#include "ui/kit/plain_text.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace upstage {

void showReport(QWidget* parent, const QString& title, const QString& outcome,
                const QString& listName, std::size_t rows, const RowModel::Reader& read) {
    RowModel model({listName}, read);
    model.reset(rows);
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QListView* list = wrappingList(listName, model);
    list->setLayoutMode(QListView::Batched);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(wrappingLabel(outcome));
    column->addWidget(list, 1);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    buttons->button(QDialogButtonBox::Close)->setFocus();
    dialog.resize(640, 300);
    dialog.exec();
}

} // namespace upstage
