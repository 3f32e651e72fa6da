#pragma once

#include "ui/kit/form.hpp"
#include "ui/prop_editor/prop_tool.hpp"

#include <QToolButton>

#include <functional>
#include <vector>

namespace upstage::prop_editor {

/// The form and the tool of one mode of the prop editor. The form refreshes when the session
/// changes.
class ModePanel : public QWidget {
    Q_OBJECT

public:
    explicit ModePanel(PropSession& session);

    virtual PropTool& tool() = 0;

protected:
    struct Button {
        const char* objectName;
        QString text;
        std::function<void()> press;
        /// A button without a condition is always enabled.
        Form::Condition enabled;
    };

    PropSession& session() const { return session_; }
    Form& form() const { return *form_; }

    /// Adds a row with one field of the form. The label is the name of the field.
    void addField(const char* objectName, QWidget* field, Form::Condition shown = {});
    /// Adds a row with one field of the form and no label.
    void addWideField(const char* objectName, QWidget* field, Form::Condition shown = {});
    /// Adds a row of buttons that share its width.
    void addButtons(const std::vector<Button>& buttons);
    /// Adds a row of text, which is hidden while the text is empty.
    QLabel* addNote(const std::function<QString()>& get);
    /// Adds a combo box for the current part. It is hidden if the prop has only one part.
    void addPartChoice();
    /// Returns a checkable button with an icon above its text.
    static QToolButton* iconButton(const char* iconName, const QString& text);

    void showEvent(QShowEvent* event) override;

    QStringList partNames() const;

private:
    PropSession& session_;
    Form* form_;
};

template <typename Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items) {
        names << item.name;
    }
    return names;
}

} // namespace upstage::prop_editor
