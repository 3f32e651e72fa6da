#include "ui/prop_editor/panel.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace upstage::prop_editor {

void showChoices(QComboBox& box, const QStringList& items, int current) {
    QStringList shown;
    for (int index = 0; index < box.count(); ++index) {
        shown << box.itemText(index);
    }
    if (shown != items) {
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(current);
}

Panel::Panel(Session& session) : session_(session), form_(new QFormLayout(this)) {
    form_->setContentsMargins(6, 0, 2, 0);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&session, &Session::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QSpinBox* Panel::addNumber(const char* name, const QString& label, Range range, const Get<int>& get,
                           const Set<int>& set) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.least, range.most);
    box->setKeyboardTracking(false);
    form_->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int value) {
        set(value);
        refresh(); // The value may have been limited or refused.
    });
    onRefresh([box, get] {
        if (const int value = get(); value != box->value()) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    });
    return box;
}

QLineEdit* Panel::addText(const char* name, const QString& label, const Get<QString>& get,
                          const Set<const QString&>& set) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    form_->addRow(label, line);
    connect(line, &QLineEdit::editingFinished, this, [this, line, set] {
        if (line->isModified()) {
            line->setModified(false);
            set(line->text().trimmed());
            refresh();
        }
    });
    onRefresh([line, get] {
        if (!line->isModified() && line->text() != get()) {
            line->setText(get());
        }
    });
    return line;
}

QComboBox* Panel::addChoice(const char* name, const QString& label, const Get<QStringList>& items,
                            const Get<int>& get, const Set<int>& set) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, set](int index) {
        set(index);
        refresh();
    });
    onRefresh([box, items, get] { showChoices(*box, items(), get()); });
    return box;
}

QListWidget* Panel::addList(const char* name, const Get<QStringList>& items, const Get<int>& get,
                            const Set<int>& set) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setFixedHeight(fontMetrics().height() * 5);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(list);
    connect(list, &QListWidget::currentRowChanged, this, [this, set](int row) {
        if (row >= 0) {
            set(row);
            refresh();
        }
    });
    onRefresh([list, items, get, shown = QStringList()]() mutable {
        const QSignalBlocker quiet(list);
        if (const QStringList wanted = items(); wanted != shown) {
            shown = wanted;
            list->clear();
            list->addItems(shown);
        }
        list->setCurrentRow(get());
    });
    return list;
}

QCheckBox* Panel::addCheck(const char* name, const QString& text, const Get<bool>& get,
                           const Set<bool>& set) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    form_->addRow(box);
    connect(box, &QCheckBox::clicked, this, set);
    onRefresh([box, get] { box->setChecked(get()); });
    return box;
}

void Panel::addButtons(const std::vector<Button>& buttons) {
    auto* row = new QHBoxLayout;
    for (const Button& wanted : buttons) {
        auto* button = new QPushButton(wanted.text);
        button->setObjectName(wanted.name);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, wanted.act);
        if (wanted.enabled) {
            onRefresh([button, enabled = wanted.enabled] { button->setEnabled(enabled()); });
        }
    }
    form_->addRow(row);
}

QLabel* Panel::addNote(const Get<QString>& get) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    form_->addRow(label);
    onRefresh([label, get] {
        label->setText(get());
        label->setVisible(!label->text().isEmpty());
    });
    return label;
}

void Panel::addHeading(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setContentsMargins(0, 4, 0, 0);
    form_->addRow(label);
}

void Panel::addPartChoice() {
    QComboBox* box = addChoice(
        "part", tr("Part"), [this] { return partNames(); },
        [this] { return session_.focus().part; },
        [this](int part) { session_.setFocus(&Focus::part, part); });
    showWhen(box, [this] { return session_.prop().parts.size() > 1; });
}

void Panel::showWhen(QWidget* field, const Get<bool>& shown) {
    onRefresh([this, field, shown] { form_->setRowVisible(field, shown()); });
}

void Panel::refresh() {
    for (const auto& read : readers_) {
        read();
    }
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QStringList Panel::partNames() const {
    QStringList names;
    for (const PropPart& part : session_.prop().parts) {
        names << pieceName(part);
    }
    return names;
}

} // namespace upstage::prop_editor
