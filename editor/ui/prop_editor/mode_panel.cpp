#include "ui/prop_editor/mode_panel.hpp"

#include "ui/kit/icons.hpp"

#include <QVBoxLayout>

namespace upstage::prop_editor {

ModePanel::ModePanel(PropSession& session) : session_(session), form_(new Form) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 0, 0);
    column->addWidget(form_);
    column->addStretch();
    connect(&session, &PropSession::changed, this, [this] {
        if (isVisible()) {
            form_->refresh();
        }
    });
    // The session may limit or refuse a value, and the field must then show the real one.
    connect(form_, &Form::edited, form_, &Form::refresh);
}

void ModePanel::addField(const char* objectName, QWidget* field, Form::Condition shown) {
    field->setObjectName(objectName);
    form_->addRow(field->accessibleName(), {field}, std::move(shown));
}

void ModePanel::addWideField(const char* objectName, QWidget* field, Form::Condition shown) {
    field->setObjectName(objectName);
    form_->addRow({}, {field}, std::move(shown));
}

void ModePanel::addButtons(const std::vector<Button>& buttons) {
    QList<QWidget*> row;
    for (const Button& wanted : buttons) {
        QPushButton* button = form_->button(wanted.text, wanted.press);
        button->setObjectName(wanted.objectName);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setAutoDefault(false);
        if (wanted.enabled) {
            form_->enableWhen(button, wanted.enabled);
        }
        row << button;
    }
    form_->addRow({}, row);
}

QLabel* ModePanel::addNote(const std::function<QString()>& get) {
    QLabel* label = form_->note(get);
    form_->addRow({}, {label}, [get] { return !get().isEmpty(); });
    return label;
}

void ModePanel::addPartChoice() {
    QComboBox* partField = form_->choice(
        tr("Part"), [this] { return partNames(); }, [this] { return session_.current().part; },
        [this](int part) { session_.setCurrent(&CurrentItems::part, part); });
    addField("part", partField, [this] { return session_.prop().parts.size() > 1; });
}

QToolButton* ModePanel::iconButton(const char* iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setIconSize({24, 24});
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setCheckable(true);
    button->setAutoRaise(true);
    return button;
}

void ModePanel::showEvent(QShowEvent* /*event*/) {
    form_->refresh();
}

QStringList ModePanel::partNames() const {
    QStringList names;
    for (const PropPart& part : session_.prop().parts) {
        names << pieceName(part);
    }
    return names;
}

} // namespace upstage::prop_editor
