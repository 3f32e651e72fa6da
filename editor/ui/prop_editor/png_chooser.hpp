#pragma once

#include <QFileDialog>

#include <functional>

namespace upstage::prop_editor {

/// Opens a dialog for a PNG file at the path `start` and returns at once. It calls `use` when the
/// user chooses a file.
inline void choosePng(QWidget* parent, const QString& title, const QString& start,
                      QFileDialog::AcceptMode mode,
                      const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, title, start, QFileDialog::tr("PNG images (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                        : QFileDialog::AnyFile);
    dialog->setDefaultSuffix(QStringLiteral("png"));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

} // namespace upstage::prop_editor
