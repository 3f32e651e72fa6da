#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

class QLineEdit;
class QTreeView;

namespace upstage {

/// Lists and searches all objects and markers of the level. Its selection is the level's selection.
class Outliner : public LevelPanel {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace);

    QWidget* list();

protected:
    void attach() override;
    void refresh() override;

private:
    QVariant cell(int row, int column, int role) const;
    void listObjects();
    void showSelection();
    void applySelection();

    QStringList ids_;
    bool rowsStale_ = true;
    bool selectionStale_ = true;
    bool syncing_ = false;
    RowModel model_;
    QLineEdit* search_;
    QTreeView* view_;
};

} // namespace upstage
