#include "ui/docks/property_table.hpp"

#include "formats/json_text.hpp"
#include "model/properties.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace upstage {
namespace {

QString textOf(const Json& value) {
    const QVariant plain = plainValue(value);
    return plain.typeId() == QMetaType::QString ? plain.toString()
                                                : QString::fromUtf8(jsonText(value)).trimmed();
}

/// A view in which typing edits the current value. Elsewhere, the same keys choose tools and
/// overlays.
class ValueView : public QTreeView {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                !key->text().isEmpty() && key->text().front().isPrint()) {
                event->accept();
                return true;
            }
        }
        return QTreeView::event(event);
    }
};

/// Edits an enum in a list of its values, and all else as text.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& at) const override {
        const QStringList choices = at.data(PropertyModel::choicesRole).toStringList();
        if (choices.isEmpty()) {
            return QStyledItemDelegate::createEditor(parent, option, at);
        }
        auto* box = new QComboBox(parent);
        box->setAccessibleName(tr("Choice"));
        box->addItems(choices);
        // Qt declares this function const, although an editor reports through its delegate.
        connect(box, &QComboBox::activated, this,
                [this, box] { emit const_cast<ChoiceDelegate*>(this)->commitData(box); });
        return box;
    }
};

} // namespace

void PropertyModel::show(const std::vector<Owner>& owners) {
    std::vector<Row> rows;
    QHash<QString, std::size_t> ownerCounts;
    for (const Owner& owner : owners) {
        for (const auto& [name, value] : withDefaults(owner.defaults, owner.own)) {
            Row& row = ownerCounts[name]++ == 0 ? rows.emplace_back(Row{name, value})
                                                : *std::ranges::find(rows, name, &Row::name);
            row.mixed |= row.value != value;
            row.choices = owner.choices.value(name, row.choices);
            row.inherited &= findMember(owner.own, name) == nullptr;
        }
    }
    for (Row& row : rows) {
        row.mixed |= ownerCounts[row.name] < owners.size();
    }
    if (!std::ranges::equal(rows, rows_, {}, &Row::name, &Row::name)) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
    }
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    const PropertyType type = typeOf(row.value);
    if (role == Qt::ForegroundRole && row.inherited) {
        return QApplication::palette().placeholderText();
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(row.inherited ? tr("%1: the default").arg(row.name) : row.name);
    }
    if (index.column() == 0) {
        return role == Qt::DisplayRole ? row.name : QVariant();
    }
    if (role == choicesRole || role == referenceRole) {
        return role == choicesRole            ? QVariant(row.choices)
               : type == PropertyType::Object ? row.name
                                              : QString();
    }
    if (role == Qt::DecorationRole && type == PropertyType::Object) {
        return icon("target");
    }
    if (type == PropertyType::Bool) {
        const Qt::CheckState state = row.mixed               ? Qt::PartiallyChecked
                                     : *row.value.as<bool>() ? Qt::Checked
                                                             : Qt::Unchecked;
        return role == Qt::CheckStateRole ? state : QVariant();
    }
    if (role == Qt::DecorationRole && type == PropertyType::Color && !row.mixed) {
        return QColor(textOf(row.value));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return !row.mixed ? textOf(row.value) : role == Qt::DisplayRole ? tr("(mixed)") : QString();
    }
    return {};
}

QVariant PropertyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role != Qt::DisplayRole ? QVariant() : section == 0 ? tr("Property") : tr("Value");
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const {
    const PropertyType type =
        index.column() == 1 ? typeOf(rows_[index.row()].value) : PropertyType::Other;
    return QAbstractTableModel::flags(index) | (type == PropertyType::Bool ? Qt::ItemIsUserCheckable
                                                : type == PropertyType::Other ? Qt::NoItemFlags
                                                                              : Qt::ItemIsEditable);
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Row row = rows_[index.row()];
    if (role == Qt::EditRole && value == data(index, role)) {
        return false; // Unchanged text must not override a default or replace mixed values.
    }
    const auto typed = role == Qt::CheckStateRole
                           ? Json(value.toInt() == Qt::Checked)
                           : parsedValue(typeOf(row.value), value.toString());
    if (typed) {
        set_(row.name, typed);
    }
    return typed.has_value();
}

PropertyTable::PropertyTable(const PropertyModel::Setter& set) : model_(set), view_(new ValueView) {
    view_->setAccessibleName(tr("Custom properties"));
    view_->setModel(&model_);
    view_->setItemDelegate(new ChoiceDelegate(view_));
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& at) {
                emit referenceChosen(at.data(PropertyModel::referenceRole).toString());
            });
    connect(view_, &QTreeView::pressed, this, [this](const QModelIndex& at) {
        emit referenceChosen(at.data(PropertyModel::referenceRole).toString());
    });
    view_->setRootIsDecorated(false);
    view_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    view_->setMinimumHeight(56);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* name = new QLineEdit;
    name->setPlaceholderText(tr("New property"));
    name->setAccessibleName(name->placeholderText());
    auto* type = new QComboBox;
    type->setAccessibleName(tr("Type"));
    type->addItems({tr("bool"), tr("int"), tr("float"), tr("string"), tr("color"), tr("object")});
    type->setCurrentIndex(static_cast<int>(PropertyType::String));
    const auto add = [=] {
        const auto chosen = static_cast<PropertyType>(type->currentIndex());
        if (!name->text().trimmed().isEmpty()) {
            set(name->text().trimmed(),
                typedValue(chosen, chosen == PropertyType::Color ? "#ffffff" : ""));
            name->clear();
        }
    };
    connect(name, &QLineEdit::returnPressed, this, add);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(name, 1);
    row->addWidget(type);
    const auto addButton = [&](const char* picture, const QString& text,
                               const std::function<void()>& press) {
        auto* button = new QToolButton;
        button->setIcon(icon(picture));
        button->setToolTip(text);
        button->setAccessibleName(text);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, press);
        row->addWidget(button);
    };
    addButton("plus", tr("Add the property"), add);
    addButton("minus", tr("Remove the property, or go back to its default"), [this] {
        if (view_->currentIndex().isValid()) {
            model_.removeAt(view_->currentIndex().row());
        }
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(view_, 1);
    column->addLayout(row);
}

} // namespace upstage
