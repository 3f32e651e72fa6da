#pragma once

#include "ui/prop_editor/tool.hpp"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace upstage::prop_editor {

/// The fields of one mode, with its tool. Each field is given a way to read its value, and reads it
/// again when the session changes. A `name` is the field's object name.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Session& session);

    virtual Tool& tool() = 0;

protected:
    template <typename Value>
    using Get = std::function<Value()>;
    template <typename Value>
    using Set = std::function<void(Value)>;

    struct Range {
        int least = -sortcore::maxExtent;
        int most = sortcore::maxExtent;
    };
    struct Button {
        const char* name;
        QString text;
        std::function<void()> act;
        /// Without one, always.
        Get<bool> enabled;
    };

    Session& session() const { return session_; }
    QFormLayout& form() const { return *form_; }

    QSpinBox* addNumber(const char* name, const QString& label, Range range, const Get<int>& get,
                        const Set<int>& set);
    QLineEdit* addText(const char* name, const QString& label, const Get<QString>& get,
                       const Set<const QString&>& set);
    QComboBox* addChoice(const char* name, const QString& label, const Get<QStringList>& items,
                         const Get<int>& get, const Set<int>& set);
    QListWidget* addList(const char* name, const Get<QStringList>& items, const Get<int>& get,
                         const Set<int>& set);
    QCheckBox* addCheck(const char* name, const QString& text, const Get<bool>& get,
                        const Set<bool>& set);
    void addButtons(const std::vector<Button>& buttons);
    QLabel* addNote(const Get<QString>& get);
    void addHeading(const QString& text);
    /// A choice of the part in focus, for a prop that has several.
    void addPartChoice();

    void showWhen(QWidget* field, const Get<bool>& shown);
    void onRefresh(std::function<void()> read) { readers_.push_back(std::move(read)); }
    void refresh();
    void showEvent(QShowEvent* event) override;

    QStringList partNames() const;

private:
    Session& session_;
    QFormLayout* form_;
    std::vector<std::function<void()>> readers_;
};

/// Leaves the box alone if it already has these items, so that its open list stays open.
void showChoices(QComboBox& box, const QStringList& items, int current);

template <typename Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items) {
        names << item.name;
    }
    return names;
}

} // namespace upstage::prop_editor
