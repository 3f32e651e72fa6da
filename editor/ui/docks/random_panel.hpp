#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"
#include "ui/kit/form.hpp"

namespace upstage {

/// Shows the props of a random brush with their weights, and how far apart objects are scattered.
class RandomPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit RandomPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    QVariant cell(int row, int column, int role) const;
    void setWeight(int row, const QString& typed);

    QStringList props_;
    RowModel model_;
    Form* form_;
    QWidget* table_ = nullptr;
};

} // namespace upstage
