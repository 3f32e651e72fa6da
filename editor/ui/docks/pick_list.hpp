#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

#include <QIcon>

class QLabel;
class QListView;

namespace upstage {

/// The base class for a page of the palette that lists things to put down.
class PickList : public LevelPanel {
    Q_OBJECT

public:
    /// `advice` shows while the list is empty.
    PickList(Workspace& workspace, const QString& name, const QString& advice, int iconSide);

protected:
    struct Row {
        QString text;
        QIcon icon;
    };

    void showRows(std::vector<Row> rows, int current);
    /// The designer has clicked a row, or has moved to it.
    virtual void pick(int row) = 0;
    QListView& view() { return *view_; }

private:
    std::vector<Row> rows_;
    bool syncing_ = false;
    RowModel model_;
    QLabel* advice_;
    QListView* view_;
};

} // namespace upstage
