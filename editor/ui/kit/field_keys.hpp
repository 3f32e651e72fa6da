#pragma once

#include <QDialog>

namespace upstage {

/// Keeps the keys that are pressed in a field in that field, in every dock and dialog. Without it,
/// a letter in a combo box would choose a tool, and Enter in a number would close its dialog.
class FieldKeys : public QObject {
public:
    /// It filters the application's events for as long as `parent` exists.
    explicit FieldKeys(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Keeps Enter in the dialog's lines of text too. It suits a dialog in which much is typed.
void keepEnterInFields(QDialog& dialog);

} // namespace upstage
