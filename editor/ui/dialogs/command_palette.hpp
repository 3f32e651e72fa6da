#pragma once

#include "ui/docks/row_model.hpp"

#include <QDialog>

class QLineEdit;
class QTreeView;

namespace upstage {

/// Finds any command by typing some of its words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        /// With the menus that lead to it, as in "View › Overlays › Shapes".
        QString name;
        QAction* action = nullptr;
    };

    CommandPalette(QWidget* parent, std::vector<Entry> entries);

    /// Null if the search matches nothing.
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
