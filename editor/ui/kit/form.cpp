#include "ui/kit/form.hpp"

#include "ui/kit/plain_text.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace upstage {
namespace {

/// A spin box that can show no number at all.
class MixedSpinBox : public QSpinBox {
public:
    void showValue(std::optional<int> shown) {
        const bool wasMixed = std::exchange(mixed_, !shown);
        // Setting the same value again would throw away what is being typed.
        if (wasMixed != mixed_ || (shown && *shown != value())) {
            setValue(shown.value_or(0));
            lineEdit()->setText(textFromValue(value()));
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

Form::Form() : layout_(new QGridLayout(this)) {
    layout_->setContentsMargins(2, 2, 2, 2);
    layout_->setVerticalSpacing(4);
    layout_->setColumnStretch(1, 1);
}

QWidget* Form::bind(QWidget* field, const QString& name, std::function<void()> show) {
    field->setAccessibleName(name);
    shows_[field] = std::move(show);
    return field;
}

QWidget* Form::number(const QString& name, int low, int high, Getter<int> get, Setter<int> set) {
    auto* box = new MixedSpinBox;
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    box->setToolTip(name);
    connect(box, &QSpinBox::valueChanged, this, set);
    // A blank box holds 0, so typing 0 into it changes no value.
    auto* editor = box->findChild<QLineEdit*>();
    auto typedZero = std::make_shared<bool>(false);
    connect(editor, &QLineEdit::textEdited, this,
            [=](const QString& typed) { *typedZero = typed == u"0"; });
    connect(box, &QSpinBox::editingFinished, this, [=, set = std::move(set)] {
        if (std::exchange(*typedZero, false) && box->mixed()) {
            set(0);
        }
    });
    return bind(box, name, [box, get = std::move(get)] { box->showValue(get()); });
}

QWidget* Form::slider(const QString& name, int low, int high, Getter<int> get, Setter<int> set) {
    auto* bar = new QSlider(Qt::Horizontal);
    bar->setRange(low, high);
    connect(bar, &QSlider::valueChanged, this, std::move(set));
    return bind(bar, name, [=, get = std::move(get)] { bar->setValue(get().value_or(high)); });
}

QWidget* Form::text(const QString& name, Getter<QString> get, Setter<QString> set) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line, set = std::move(set)] {
        if (line->isModified()) {
            line->setModified(false);
            set(line->text());
            refresh();
        }
    });
    return bind(line, name, [line, get = std::move(get)] {
        if (!line->isModified()) {
            line->setText(get().value_or(QString()));
        }
    });
}

QWidget* Form::check(const QString& name, Getter<bool> get, Setter<bool> set) {
    auto* box = new QCheckBox(name);
    connect(box, &QCheckBox::clicked, this, std::move(set));
    return bind(box, name, [box, get = std::move(get)] {
        const std::optional<bool> value = get();
        box->setTristate(!value);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    });
}

QWidget* Form::choice(const QString& name, std::function<QStringList()> items, Getter<int> get,
                      Setter<int> set) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    connect(box, &QComboBox::activated, this, std::move(set));
    return bind(
        box, name,
        [box, items = std::move(items), get = std::move(get), listed = QStringList()]() mutable {
            if (const QStringList now = items(); std::exchange(listed, now) != now) {
                box->clear();
                box->addItems(now);
            }
            box->setCurrentIndex(get().value_or(-1));
        });
}

QWidget* Form::note(std::function<QString()> get) {
    QLabel* label = wrappingLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return bind(label, {}, [label, get = std::move(get)] { label->setText(get()); });
}

QWidget* Form::button(const QString& name, const std::function<void()>& press) {
    auto* push = new QPushButton(name);
    push->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(push, &QPushButton::clicked, this, press);
    return bind(push, name, [] {});
}

void Form::addRow(const QString& label, const QList<QWidget*>& fields,
                  std::function<bool()> shown) {
    auto* line = new QWidget;
    auto* across = new QHBoxLayout(line);
    across->setContentsMargins({});
    across->setSpacing(3);
    for (QWidget* field : fields) {
        across->addWidget(field, 1);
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

void Form::addGridRows(const std::function<const TileGrid*()>& get, const Setter<TileGrid>& set) {
    using Kind = TileGrid::Kind;
    const auto change = [=](auto assign) {
        return [=](auto value) {
            TileGrid grid = *get();
            assign(grid, value);
            set(grid);
        };
    };
    const auto exists = [=] { return get() != nullptr; };
    addRow(tr("Grid"),
           {choice(
               tr("Grid"),
               [] {
                   return QStringList{tr("Orthogonal"), tr("Isometric"), tr("Staggered"),
                                      tr("Hexagonal")};
               },
               [=] { return static_cast<int>(get()->kind); }, change([](TileGrid& grid, int index) {
                   grid.kind = static_cast<Kind>(index);
                   grid.side = grid.kind != Kind::Hexagonal ? 0
                               : grid.side > 0              ? grid.side
                                                            : grid.size.height() / 2;
               }))},
           exists);
    addRow(tr("Cell"),
           {number(
                tr("Cell width"), 1, maxCellSize, [=] { return get()->size.width(); },
                change([](TileGrid& grid, int width) { grid.size.setWidth(width); })),
            number(
                tr("Cell height"), 1, maxCellSize, [=] { return get()->size.height(); },
                change([](TileGrid& grid, int height) { grid.size.setHeight(height); }))},
           exists);
    addRow(tr("Shift"),
           {check(
                tr("Columns"), [=] { return get()->staggerColumns; },
                change([](TileGrid& grid, bool on) { grid.staggerColumns = on; })),
            check(
                tr("Even"), [=] { return get()->staggerEven; },
                change([](TileGrid& grid, bool on) { grid.staggerEven = on; }))},
           [=] { return exists() && get()->kind >= Kind::Staggered; });
    addRow(tr("Side"),
           {number(
               tr("Side of a hexagon"), 0, maxCellSize, [=] { return get()->side; },
               change([](TileGrid& grid, int side) { grid.side = side; }))},
           [=] { return exists() && get()->kind == Kind::Hexagonal; });
    addRow(
        tr("Order"),
        {choice(
            tr("Render order"),
            [] {
                return QStringList{tr("Right, then down"), tr("Right, then up"),
                                   tr("Left, then down"), tr("Left, then up")};
            },
            [=] { return static_cast<int>(get()->order); }, change([](TileGrid& grid, int index) {
                grid.order = static_cast<TileGrid::Order>(index);
            }))},
        exists);
}

void Form::refresh() {
    for (const Row& row : rows_) {
        const bool shown = !row.shown || row.shown();
        for (QWidget* cell : row.cells) {
            // A field that loses the focus as it hides must not write to what replaced its owner.
            const QSignalBlocker quiet(focusWidget());
            cell->setVisible(shown);
        }
        for (QWidget* field : shown ? row.fields : QList<QWidget*>()) {
            const QSignalBlocker quiet(field);
            shows_[field]();
        }
    }
}

} // namespace upstage
