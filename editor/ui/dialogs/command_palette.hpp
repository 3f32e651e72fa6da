#pragma once

#include "ui/docks/row_model.hpp"

#include <QDialog>

class QLineEdit;
class QTreeView;

namespace upstage {

/// Lets the user find a command by typing some of its words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        /// The name includes the command's menus, as in "View › Overlays › Shapes".
        QString name;
        QAction* action = nullptr;
    };

    CommandPalette(QWidget* parent, std::vector<Entry> entries);

    /// Returns the selected command, or null if the search matches nothing.
    QAction* chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& text);

    std::vector<Entry> entries_;
    std::vector<Entry> matches_;
    RowModel model_;
    QTreeView* view_;
};

} // namespace upstage
