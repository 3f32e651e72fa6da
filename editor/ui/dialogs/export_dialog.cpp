#include "ui/dialogs/export_dialog.hpp"

#include "ui/dialogs/report.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/kit/plain_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace upstage {

ExportDialog::ExportDialog(QWidget* parent, const QString& levelPath, const QString& base,
                           const ExportChoice& start)
    : QDialog(parent), base_(base), target_(new QComboBox),
      folder_(new QLineEdit(QDir::toNativeSeparators(start.folder))),
      onSave_(new QCheckBox(tr("Export on every &save"))),
      strict_(new QCheckBox(tr("Do not export while there are &warnings"))) {
    setWindowTitle(tr("Export"));
    target_->setAccessibleName(tr("Target"));
    for (const ExportTarget& target : exportTargets()) {
        target_->addItem(target.label, QString(target.name));
    }
    target_->setCurrentIndex(target_->findData(QString(start.target->name)));
    folder_->setAccessibleName(tr("Folder"));
    onSave_->setAccessibleName(tr("On every save"));
    onSave_->setChecked(start.onSave);
    onSave_->setEnabled(!levelPath.isEmpty());
    strict_->setAccessibleName(tr("Strict"));
    strict_->setChecked(start.strict);
    auto* chooser = new QPushButton(tr("&Browse…"));
    chooser->setAccessibleName(tr("Browse"));
    chooser->setAutoDefault(false);
    connect(chooser, &QPushButton::clicked, this, &ExportDialog::browse);
    QLabel* note = wrappingLabel();
    note->setAccessibleName(tr("Writes"));
    note->setAlignment(Qt::AlignTop);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto follow = [=, this] {
        const ExportChoice now = choice();
        const QString file =
            QDir(now.folder).filePath(exportFileName(exportNameOf(levelPath), *now.target));
        confirm->setEnabled(!folder_->text().trimmed().isEmpty());
        const QString writes =
            now.target->holdsImages ? tr("Writes %1.") : tr("Writes %1, and its images beside it.");
        note->setText(confirm->isEnabled() ? writes.arg(QDir::toNativeSeparators(file))
                                           : QString());
    };
    connect(target_, &QComboBox::currentIndexChanged, this, follow);
    connect(folder_, &QLineEdit::textChanged, this, follow);
    follow();

    auto* place = new QHBoxLayout;
    place->addWidget(folder_, 1);
    place->addWidget(chooser);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Target"), target_);
    form->addRow(tr("Folder"), place);
    form->addRow(QString(), onSave_);
    form->addRow(QString(), strict_);
    form->addRow(QString(), note);
    form->addRow(buttons);
    confirm->setDefault(true);
    // On some systems the list of targets would take Enter for itself.
    folder_->setFocus();
    resize(560, sizeHint().height());
}

ExportChoice ExportDialog::choice() const {
    const QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
    const bool fromHome = typed.section(u'/', 0, 0) == u"~";
    return {&exportTargetNamed(target_->currentData().toString()),
            QDir::cleanPath(fromHome ? QString(QDir::homePath() + typed.sliced(1))
                                     : base_.absoluteFilePath(typed)),
            onSave_->isChecked(), strict_->isChecked()};
}

void ExportDialog::browse() {
    const QString now = choice().folder;
    const QString chosen = QFileDialog::getExistingDirectory(
        this, tr("Export To"), QFileInfo(now).isDir() ? now : base_.path());
    if (!chosen.isEmpty()) {
        folder_->setText(QDir::toNativeSeparators(chosen));
    }
}

void showExportReport(QWidget* parent, const QString& outcome, const ExportWarnings& warnings) {
    showReport(parent, ExportDialog::tr("Export"), outcome, ExportDialog::tr("Export warnings"),
               warnings.size(), [&](int row, int, int role) {
                   return role == Qt::DisplayRole ? QVariant(warnings[row].message)
                          : role == Qt::DecorationRole
                              ? QVariant(severityIcon(warnings[row].severity))
                              : QVariant();
               });
}

} // namespace upstage
