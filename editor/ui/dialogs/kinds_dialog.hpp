#pragma once

#include "model/level.hpp"
#include "ui/kit/form.hpp"

#include <QDialog>

class QDialogButtonBox;

namespace upstage {

/// Edits kinds of marker and object, with their fields.
class KindsDialog : public QDialog {
    Q_OBJECT

public:
    KindsDialog(QWidget* parent, const QString& title, std::vector<ItemKind> kinds);

    const std::vector<ItemKind>& kinds() const { return kinds_; }

private:
    void addKindRows(Form& form);
    void addFieldRows(Form& form);
    void refresh();
    /// These return null if there is none.
    ItemKind* kind();
    KindField* field();

    std::vector<ItemKind> kinds_;
    int kind_ = 0;
    int field_ = 0;
    std::array<Form*, 2> forms_{new Form, new Form};
    QLabel* error_;
    QDialogButtonBox* buttons_;
};

} // namespace upstage
