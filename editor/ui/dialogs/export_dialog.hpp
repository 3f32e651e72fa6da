#pragma once

#include "ui/session/export_choice.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace upstage {

/// Asks what to export a level for, where to, and when.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// A folder that is typed counts from `base`.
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

/// Says what came of an export, and lists its warnings.
void showExportReport(QWidget* parent, const QString& outcome, const ExportWarnings& warnings);

} // namespace upstage
