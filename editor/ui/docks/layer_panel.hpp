#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"
#include "ui/kit/form.hpp"

class QTreeView;

namespace upstage {

/// Lists the layers with the front one at the top, and edits the sort mode and opacity of the
/// current layer.
class LayerPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit LayerPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    QVariant cell(int row, int column, int role) const;
    /// Returns the layer of a row. The same formula returns the row of a layer.
    int layerAt(int row) const { return level()->document().layerCount() - 1 - row; }
    void change(int layer, const QString& text, const std::function<void(LayerSettings&)>& edit,
                const QString& mergeKey = {});

    RowModel model_;
    QTreeView* view_;
    Form* form_;
    bool refreshing_ = false;
};

} // namespace upstage
