#pragma once

#include "ui/session/export_choice.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace upstage {

/// Asks for the target and the folder of an export, and when to run it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// A relative path that the user types starts at `base`.
    ExportDialog(QWidget* parent, const QString& levelPath, const QString& base,
                 const ExportChoice& start);

    ExportChoice choice() const;

private:
    void browse();

    QDir base_;
    QComboBox* target_;
    QLineEdit* folder_;
    QCheckBox* onSave_;
    QCheckBox* strict_;
};

/// Shows the outcome of an export and lists its warnings.
void showExportReport(QWidget* parent, const QString& outcome, const ExportWarnings& warnings);

} // namespace upstage
