#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

class QLabel;
class QTreeView;

namespace upstage {

/// Lists the level's pins, and lets the user reverse or remove them.
class PinPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit PinPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    QList<int> chosen() const;
    void showChosen();

    RowModel model_;
    QTreeView* view_;
    QLabel* outlook_;
    QAction* reverse_;
    QAction* remove_;
};

} // namespace upstage
