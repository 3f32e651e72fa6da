#pragma once

#include "model/tile_grid.hpp"

#include <QWidget>

#include <functional>

class QGridLayout;

namespace upstage {

/// Rows of fields, each tied to a value by a getter and a setter. A getter gives nothing where the
/// things that it describes differ, and the field is then blank.
class Form : public QWidget {
    Q_OBJECT

public:
    template <typename Value>
    using Getter = std::function<std::optional<Value>()>;
    template <typename Value>
    using Setter = std::function<void(Value)>;

    Form();

    /// Fields are named for assistive tools. These make one; `addRow` shows it.
    QWidget* number(const QString& name, int low, int high, Getter<int> get, Setter<int> set);
    QWidget* slider(const QString& name, int low, int high, Getter<int> get, Setter<int> set);
    QWidget* text(const QString& name, Getter<QString> get, Setter<QString> set);
    QWidget* check(const QString& name, Getter<bool> get, Setter<bool> set);
    QWidget* choice(const QString& name, std::function<QStringList()> items, Getter<int> get,
                    Setter<int> set);
    QWidget* note(std::function<QString()> get);
    QWidget* button(const QString& name, const std::function<void()>& press);

    /// The row shows only while `shown` is true, and its getters are asked only then.
    void addRow(const QString& label, const QList<QWidget*>& fields,
                std::function<bool()> shown = {});
    void addGridRows(const std::function<const TileGrid*()>& get, const Setter<TileGrid>& set);
    /// Shows the values as they are now.
    void refresh();

private:
    struct Row {
        std::function<bool()> shown;
        QList<QWidget*> fields;
        /// The label, if there is one, and what holds the fields.
        QList<QWidget*> cells;
    };

    QWidget* bind(QWidget* field, const QString& name, std::function<void()> show);

    /// Not a QFormLayout, which in Qt 6.4 writes out of bounds when it has hidden rows.
    QGridLayout* layout_;
    std::vector<Row> rows_;
    QHash<QWidget*, std::function<void()>> shows_;
};

} // namespace upstage
