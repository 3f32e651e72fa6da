#pragma once

#include "model/json.hpp"

#include <QAbstractTableModel>
#include <QWidget>

#include <functional>

class QTreeView;

namespace upstage {

/// Presents the custom properties of one or more owners as rows of a name and a value.
class PropertyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Owner {
        Json::Members own;
        Json::Members defaults;
        /// The values of each enum, by its name.
        QHash<QString, QStringList> choices;
    };
    /// Sets a property on every owner. An empty `value` removes the property.
    using Setter = std::function<void(const QString& name, const std::optional<Json>& value)>;

    explicit PropertyModel(Setter set) : set_(std::move(set)) {}

    /// A cell has the values of its enum in this role, and the name of its reference in the next.
    static constexpr int choicesRole = Qt::UserRole;
    static constexpr int referenceRole = Qt::UserRole + 1;

    void show(const std::vector<Owner>& owners);
    void removeAt(int row) { set_(rows_[row].name, std::nullopt); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        QString name;
        Json value;
        bool mixed = false;
        /// This is true if no owner overrides the default.
        bool inherited = true;
        QStringList choices;

        friend bool operator==(const Row&, const Row&) = default;
    };

    Setter set_;
    std::vector<Row> rows_;
};

/// Shows a PropertyModel, with controls that add and remove properties.
class PropertyTable : public QWidget {
    Q_OBJECT

public:
    explicit PropertyTable(const PropertyModel::Setter& set);

    PropertyModel& model() { return model_; }

signals:
    /// The designer has gone to the value of a reference, and may want to click its target. The
    /// name is empty for any other cell.
    void referenceChosen(const QString& name);

private:
    PropertyModel model_;
    QTreeView* view_;
};

} // namespace upstage
