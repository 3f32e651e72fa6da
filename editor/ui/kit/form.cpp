#include "ui/kit/form.hpp"

#include "ui/kit/plain_text.hpp"

#include <QGridLayout>
#include <QSlider>

#include <memory>
#include <utility>

namespace upstage {
namespace {

/// A spin box that can be blank, for mixed values.
class MixedSpinBox : public QSpinBox {
public:
    void showValue(std::optional<int> shown) {
        const bool wasMixed = std::exchange(mixed_, !shown);
        // Setting the same value again would discard the text that the user is typing.
        if (wasMixed != mixed_ || (shown && *shown != value())) {
            setValue(shown.value_or(0));
            lineEdit()->setText(prefix() + textFromValue(value()) + suffix());
        }
    }

    bool mixed() const { return mixed_; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override {
        return {fontMetrics().horizontalAdvance("-0000") + 22,
                QSpinBox::minimumSizeHint().height()};
    }

protected:
    QString textFromValue(int number) const override {
        return mixed_ ? QString() : QSpinBox::textFromValue(number);
    }

private:
    bool mixed_ = false;
};

} // namespace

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

Form::Form() : layout_(new QGridLayout(this)) {
    layout_->setContentsMargins(2, 2, 2, 2);
    layout_->setVerticalSpacing(4);
    layout_->setColumnStretch(1, 1);
}

template <typename Value>
Form::Setter<Value> Form::emitting(Setter<Value> set) {
    return [this, set = std::move(set)](Value value) {
        set(std::move(value));
        emit edited();
    };
}

QSpinBox* Form::number(const QString& name, int low, int high, Getter<int> get, Setter<int> set) {
    Q_ASSERT(low <= high);
    auto* box = new MixedSpinBox;
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    box->setToolTip(name);
    set = emitting(std::move(set));
    connect(box, &QSpinBox::valueChanged, this, set);
    // A blank box holds 0, so Qt reports no change when the user types 0 into it.
    auto* editor = box->findChild<QLineEdit*>();
    auto typedZero = std::make_shared<bool>(false);
    connect(editor, &QLineEdit::textEdited, this,
            [=](const QString& typed) { *typedZero = typed == u"0"; });
    connect(box, &QSpinBox::editingFinished, this, [=, set = std::move(set)] {
        if (std::exchange(*typedZero, false) && box->mixed()) {
            set(0);
        }
    });
    custom(box, name, [box, get = std::move(get)] { box->showValue(get()); });
    return box;
}

QWidget* Form::decimal(const QString& name, double low, double high, std::function<double()> get,
                       Setter<double> set) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(3);
    box->setSingleStep(0.1);
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    box->setToolTip(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, emitting(std::move(set)));
    return custom(box, name, [box, get = std::move(get)] {
        if (box->value() != get()) {
            box->setValue(get());
        }
    });
}

QWidget* Form::slider(const QString& name, int low, int high, Getter<int> get, Setter<int> set) {
    Q_ASSERT(low <= high);
    auto* bar = new QSlider(Qt::Horizontal);
    bar->setRange(low, high);
    connect(bar, &QSlider::valueChanged, this, emitting(std::move(set)));
    return custom(bar, name, [=, get = std::move(get)] { bar->setValue(get().value_or(high)); });
}

QLineEdit* Form::text(const QString& name, Getter<QString> get, Setter<QString> set) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line, set = emitting(std::move(set))] {
        if (line->isModified()) {
            line->setModified(false);
            set(line->text());
            refresh();
        }
    });
    custom(line, name, [line, get = std::move(get)] {
        // Setting the same text again would move the cursor.
        if (const QString value = get().value_or(QString());
            !line->isModified() && line->text() != value) {
            line->setText(value);
        }
    });
    return line;
}

QCheckBox* Form::check(const QString& name, Getter<bool> get, Setter<bool> set) {
    auto* box = new QCheckBox(name);
    connect(box, &QCheckBox::clicked, this, emitting(std::move(set)));
    custom(box, name, [box, get = std::move(get)] {
        const std::optional<bool> value = get();
        box->setTristate(!value);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    });
    return box;
}

QComboBox* Form::choice(const QString& name, std::function<QStringList()> items, Getter<int> get,
                        Setter<int> set) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    connect(box, &QComboBox::activated, this, emitting(std::move(set)));
    custom(box, name, [box, items = std::move(items), get = std::move(get)] {
        showChoices(*box, items(), get().value_or(-1));
    });
    return box;
}

QListWidget* Form::list(const QString& name, std::function<QStringList()> items, Getter<int> get,
                        Setter<int> set) {
    auto* view = new QListWidget;
    view->setFixedHeight(fontMetrics().height() * 5);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(view, &QListWidget::currentRowChanged, this, [set = emitting(std::move(set))](int row) {
        if (row >= 0) {
            set(row);
        }
    });
    custom(view, name,
           [view, items = std::move(items), get = std::move(get), shown = QStringList()]() mutable {
               if (const QStringList wanted = items(); wanted != shown) {
                   shown = wanted;
                   view->clear();
                   view->addItems(shown);
               }
               view->setCurrentRow(get().value_or(-1));
           });
    return view;
}

QLabel* Form::note(std::function<QString()> get) {
    QLabel* label = wrappingLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    custom(label, {}, [label, get = std::move(get)] { label->setText(get()); });
    return label;
}

QPushButton* Form::button(const QString& name, const std::function<void()>& press) {
    auto* push = new QPushButton(name);
    push->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(push, &QPushButton::clicked, this, press);
    custom(push, name, [] {});
    return push;
}

QWidget* Form::custom(QWidget* field, const QString& name, std::function<void()> update) {
    Q_ASSERT(!updaters_.contains(field));
    field->setAccessibleName(name);
    updaters_[field] = std::move(update);
    return field;
}

void Form::enableWhen(QWidget* field, Condition enabled) {
    Q_ASSERT(updaters_.contains(field));
    std::function<void()>& updater = updaters_[field];
    updater = [field, update = updater, enabled = std::move(enabled)] {
        update();
        field->setEnabled(enabled());
    };
}

void Form::addRow(const QString& label, const QList<QWidget*>& fields, Condition shown) {
    auto* line = new QWidget;
    auto* rowLayout = new QHBoxLayout(line);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(3);
    for (QWidget* field : fields) {
        Q_ASSERT(updaters_.contains(field));
        rowLayout->addWidget(field, 1);
    }
    const auto index = static_cast<int>(rows_.size());
    Row& row = rows_.emplace_back(Row{std::move(shown), fields, {line}});
    if (label.isEmpty()) {
        layout_->addWidget(line, index, 0, 1, 2);
    } else {
        layout_->addWidget(row.cells.emplace_back(new QLabel(label)), index, 0);
        layout_->addWidget(line, index, 1);
    }
}

void Form::addHeading(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setContentsMargins(0, 6, 0, 0);
    addRow({}, {custom(label, {}, [] {})});
}

void Form::refresh() {
    for (const Row& row : rows_) {
        const bool shown = !row.shown || row.shown();
        for (QWidget* cell : row.cells) {
            // A field loses the focus when it hides. It must not then write to the new selection.
            const QSignalBlocker blocker(focusWidget());
            cell->setVisible(shown);
        }
        for (QWidget* field : shown ? row.fields : QList<QWidget*>()) {
            const QSignalBlocker blocker(field);
            updaters_[field]();
        }
    }
}

} // namespace upstage
