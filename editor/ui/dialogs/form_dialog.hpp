#pragma once

#include "ui/kit/form.hpp"

#include <QDialog>

namespace upstage {

/// A dialog that is a form above two buttons.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    Form& form() { return *form_; }

    /// Shows the form's values, and returns whether the designer accepts them.
    bool ask();

private:
    Form* form_;
};

} // namespace upstage
