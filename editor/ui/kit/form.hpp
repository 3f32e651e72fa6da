#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QHash>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QGridLayout;

namespace upstage {

/// Shows rows of fields. A getter and a setter connect each field to a value.
///
/// Make a field with `number`, `text` or a similar function, and pass it to `addRow`. The `name` of
/// a field is what a screen reader calls it.
class Form : public QWidget {
    Q_OBJECT

public:
    /// A getter returns no value if the selected items have different values. The field is then
    /// blank.
    template <typename Value>
    using Getter = std::function<std::optional<Value>()>;
    template <typename Value>
    using Setter = std::function<void(Value)>;
    using Condition = std::function<bool()>;

    Form();

    QSpinBox* number(const QString& name, int low, int high, Getter<int> get, Setter<int> set);
    QWidget* slider(const QString& name, int low, int high, Getter<int> get, Setter<int> set);
    QLineEdit* text(const QString& name, Getter<QString> get, Setter<QString> set);
    QCheckBox* check(const QString& name, Getter<bool> get, Setter<bool> set);
    /// In `choice` and `list`, the value is an index into the items.
    QComboBox* choice(const QString& name, std::function<QStringList()> items, Getter<int> get,
                      Setter<int> set);
    QListWidget* list(const QString& name, std::function<QStringList()> items, Getter<int> get,
                      Setter<int> set);
    QLabel* note(std::function<QString()> get);
    /// A number with up to three decimals.
    QWidget* decimal(const QString& name, double low, double high, std::function<double()> get,
                     Setter<double> set);
    QPushButton* button(const QString& name, const std::function<void()>& press);
    /// Makes any widget a field. `refresh` calls `update` with the widget's signals blocked.
    QWidget* custom(QWidget* field, const QString& name, std::function<void()> update);
    /// Disables a field of this form while the condition is false.
    void enableWhen(QWidget* field, Condition enabled);

    /// Adds a row. Without a label, the fields take the whole width. The row is visible only while
    /// `shown` is true, and its getters are called only then.
    void addRow(const QString& label, const QList<QWidget*>& fields, Condition shown = {});
    void addHeading(const QString& text);
    /// Shows the current values.
    void refresh();

signals:
    /// The user changed a field, and its setter has run.
    void edited();

private:
    struct Row {
        Condition shown;
        QList<QWidget*> fields;
        /// The widget that contains the fields, and the label if there is one.
        QList<QWidget*> cells;
    };

    /// Returns a setter that calls `set` and then emits `edited`.
    template <typename Value>
    Setter<Value> emitting(Setter<Value> set);

    /// This is not a QFormLayout, which in Qt 6.4 writes out of bounds when it has hidden rows.
    QGridLayout* layout_;
    std::vector<Row> rows_;
    QHash<QWidget*, std::function<void()>> updaters_;
};

/// Sets the items of a combo box. It does not replace equal items, so an open list stays open.
void showChoices(QComboBox& box, const QStringList& items, int current);

} // namespace upstage
