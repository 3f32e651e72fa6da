#include "ui/dialogs/kinds_dialog.hpp"

#include "model/kinds.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"
#include "ui/kit/field_keys.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace upstage {
namespace {

/// An enum comes after the types of property in the list of types.
constexpr int enumType = static_cast<int>(PropertyType::Other);
/// Objects come after the shapes of marker in the list of what a kind is for.
constexpr int forObjects = static_cast<int>(Marker::Shape::Polyline) + 1;

QStringList fieldTypeNames() {
    return {KindsDialog::tr("bool"),   KindsDialog::tr("int"),   KindsDialog::tr("float"),
            KindsDialog::tr("string"), KindsDialog::tr("color"), KindsDialog::tr("reference"),
            KindsDialog::tr("enum")};
}

int typeIndexOf(const KindField& field) {
    const PropertyType type = typeOf(field.value);
    return !field.choices.isEmpty()      ? enumType
           : type == PropertyType::Other ? -1
                                         : static_cast<int>(type);
}

void setFieldType(KindField& field, int index) {
    const auto type = index == enumType ? PropertyType::String : static_cast<PropertyType>(index);
    field.choices = index == enumType ? QStringList{"first", "second"} : QStringList();
    field.value = typedValue(type, type == PropertyType::Color ? QStringLiteral("#ffffff")
                                                               : field.choices.value(0));
}

void setChoices(KindField& field, const QString& typed) {
    QStringList choices;
    for (const QString& choice : typed.split(u',')) {
        choices << choice.trimmed();
    }
    choices.removeAll(QString());
    choices.removeDuplicates();
    if (!choices.isEmpty()) {
        field.choices = choices;
        field.value = choices.contains(plainValue(field.value).toString()) ? field.value
                                                                           : Json(choices.front());
    }
}

template <typename Items>
QString unusedItemName(const Items& items, const QString& wanted) {
    return unusedName(wanted,
                      [&](const QString& name) { return indexByName(items, name).has_value(); });
}

} // namespace

KindsDialog::KindsDialog(QWidget* parent, const QString& title, std::vector<ItemKind> kinds)
    : QDialog(parent), kinds_(std::move(kinds)), error_(wrappingLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    addKindRows(*forms_[0]);
    addFieldRows(*forms_[1]);
    auto* grid = new QGridLayout(this);
    for (int column = 0; column < 2; ++column) {
        grid->addWidget(forms_[column], 0, column, Qt::AlignTop);
        grid->setColumnStretch(column, 1);
        connect(forms_[column], &Form::edited, this, &KindsDialog::refresh);
    }
    grid->setHorizontalSpacing(20);
    grid->setRowStretch(0, 1);
    grid->addWidget(error_, 1, 0, 1, 2);
    grid->addWidget(buttons_, 2, 0, 1, 2);
    keepEnterInFields(*this);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons_, &QDialogButtonBox::accepted, this, [this] {
        buttons_->button(QDialogButtonBox::Cancel)->setFocus();
        if (errorIn(kinds_).isEmpty()) {
            accept();
        }
    });
    resize(700, 380);
    refresh();
}

ItemKind* KindsDialog::kind() {
    return kind_ < std::ssize(kinds_) ? &kinds_[kind_] : nullptr;
}

KindField* KindsDialog::field() {
    return kind() != nullptr && field_ < std::ssize(kind()->fields) ? &kind()->fields[field_]
                                                                    : nullptr;
}

void KindsDialog::refresh() {
    for (Form* form : forms_) {
        form->refresh();
    }
    const QString error = errorIn(kinds_);
    error_->setText(error.isEmpty() ? error : tr("These cannot be saved yet: %1.").arg(error));
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(error.isEmpty());
}

void KindsDialog::addKindRows(Form& form) {
    const auto any = [this] { return kind() != nullptr; };
    const auto names = [this] {
        QStringList all;
        for (const ItemKind& one : kinds_) {
            all << one.name;
        }
        return all;
    };
    form.addHeading(tr("Kinds"));
    QListWidget* list = form.list(
        tr("Kinds"), names, [this] { return kind_; },
        [this](int row) {
            kind_ = row;
            field_ = 0;
        });
    list->setFixedHeight(fontMetrics().height() * 8);
    form.addRow({}, {list});
    QLineEdit* name = form.text(
        tr("Kind name"), [this] { return kind()->name; },
        [this](const QString& typed) { kind()->name = typed.trimmed(); });
    const auto add = [=, this] {
        kind_ = static_cast<int>(kinds_.size());
        kinds_.push_back({unusedItemName(kinds_, "kind"), Marker::Shape::Point});
        kinds_.back().icon = "star";
        field_ = 0;
        refresh();
        name->setFocus();
        name->selectAll();
    };
    QWidget* remove = form.button(tr("Remove Kind"), [this] {
        kinds_.erase(kinds_.begin() + kind_);
        kind_ = std::max(kind_ - 1, 0);
        field_ = 0;
        refresh();
    });
    form.enableWhen(remove, any);
    form.addRow({}, {form.button(tr("Add Kind"), add), remove});
    form.addRow(tr("Name"), {name}, any);
    form.addRow(
        tr("For"),
        {form.choice(
            tr("Kind of"),
            [] {
                return QStringList{tr("Points"),   tr("Rectangles"), tr("Ellipses"),
                                   tr("Polygons"), tr("Paths"),      tr("Objects")};
            },
            [this] { return kind()->shape ? static_cast<int>(*kind()->shape) : forObjects; },
            [this](int index) {
                kind()->shape = index == forObjects
                                    ? std::nullopt
                                    : std::optional(static_cast<Marker::Shape>(index));
            })},
        any);
    const QStringList icons(kindIcons.begin(), kindIcons.end());
    QComboBox* picture = form.choice(
        tr("Icon"), [] { return QStringList(kindIcons.begin(), kindIcons.end()); },
        [=, this] { return static_cast<int>(icons.indexOf(kind()->icon)); },
        [=, this](int index) { kind()->icon = icons[index]; });
    for (const QString& one : icons) {
        picture->addItem(icon("kind-" + one), one);
    }
    const auto setColour = [this](const QColor& colour) {
        kind()->colour = colour.isValid() ? colour.rgb() : kind()->colour;
        refresh();
    };
    form.addRow(tr("Icon"), {picture}, any);
    form.addRow(tr("Colour"),
                {form.text(
                     tr("Colour"), [this] { return QColor(kind()->colour).name(); },
                     [=](const QString& typed) { setColour(QColor::fromString(typed.trimmed())); }),
                 form.button(tr("Pick…"),
                             [=, this] {
                                 setColour(QColorDialog::getColor(QColor(kind()->colour), this));
                             })},
                any);
}

void KindsDialog::addFieldRows(Form& form) {
    const auto anyKind = [this] { return kind() != nullptr; };
    const auto any = [this] { return field() != nullptr; };
    const auto has = [=, this](PropertyType type) {
        return any() && typeIndexOf(*field()) == static_cast<int>(type);
    };
    const auto isEnum = [=, this] { return any() && !field()->choices.isEmpty(); };
    const auto names = [this] {
        QStringList all;
        for (const KindField& one : kind()->fields) {
            all << tr("%1 (%2)").arg(one.name,
                                     fieldTypeNames().value(typeIndexOf(one), tr("other")));
        }
        return all;
    };
    form.addHeading(tr("Fields"));
    QListWidget* list = form.list(
        tr("Fields"), names, [this] { return field_; }, [this](int row) { field_ = row; });
    list->setFixedHeight(fontMetrics().height() * 8);
    form.addRow({}, {list}, anyKind);
    QLineEdit* name = form.text(
        tr("Field name"), [this] { return field()->name; },
        [this](const QString& typed) { field()->name = typed.trimmed(); });
    const auto add = [=, this] {
        std::vector<KindField>& fields = kind()->fields;
        field_ = static_cast<int>(fields.size());
        fields.push_back({unusedItemName(fields, "field"), ""});
        refresh();
        name->setFocus();
        name->selectAll();
    };
    QWidget* remove = form.button(tr("Remove Field"), [this] {
        kind()->fields.erase(kind()->fields.begin() + field_);
        field_ = std::max(field_ - 1, 0);
        refresh();
    });
    form.enableWhen(remove, any);
    form.addRow({}, {form.button(tr("Add Field"), add), remove}, anyKind);
    form.addRow(tr("Name"), {name}, any);
    form.addRow(tr("Type"),
                {form.choice(
                    tr("Field type"), fieldTypeNames, [this] { return typeIndexOf(*field()); },
                    [this](int index) {
                        if (index != typeIndexOf(*field())) {
                            setFieldType(*field(), index);
                        }
                    })},
                any);
    QLineEdit* choices = form.text(
        tr("Choices"), [this] { return field()->choices.join(u", "); },
        [this](const QString& typed) { setChoices(*field(), typed); });
    choices->setToolTip(tr("The values, with commas between"));
    form.addRow(tr("Choices"), {choices}, isEnum);
    const auto plain = [this] { return plainValue(field()->value); };
    form.addRow(
        tr("Default"),
        {form.choice(
            tr("Default choice"), [this] { return field()->choices; },
            [=, this] { return static_cast<int>(field()->choices.indexOf(plain().toString())); },
            [this](int index) { field()->value = field()->choices[index]; })},
        isEnum);
    form.addRow(tr("Default"),
                {form.check(
                    tr("True"), [=] { return plain().toBool(); },
                    [this](bool on) { field()->value = on; })},
                [=] { return has(PropertyType::Bool); });
    form.addRow(tr("Default"),
                {form.text(
                    tr("Default value"), [=] { return plain().toString(); },
                    [this](const QString& typed) {
                        field()->value =
                            parsedValue(typeOf(field()->value), typed).value_or(field()->value);
                    })},
                [=] {
                    return has(PropertyType::Int) || has(PropertyType::Float) ||
                           has(PropertyType::String) || has(PropertyType::Color);
                });
}

} // namespace upstage
