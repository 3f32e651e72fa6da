#pragma once

#include "model/layer_folders.hpp"
#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_drag_view.hpp"
#include "ui/docks/row_model.hpp"
#include "ui/kit/form.hpp"

namespace upstage {

/// Lists the layers in their folders, with the front one at the top. It edits the sort mode, the
/// opacity and the scrolling of the current layer.
class LayerPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit LayerPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    void addSettingRows();
    void addScrollingRows();
    void listRows();
    QVariant cell(int row, int column, int role) const;
    void click(const QModelIndex& at);
    void rename(int row, const QString& leaf);
    void drop(int row, int target, RowDragView::Drop where);
    /// Returns whether any layer of the row has this flag set.
    bool anyHas(const LayerRow& row, bool LayerSettings::*flag) const;
    int current() const { return level()->selection().layer(); }
    const LayerSettings& settings() const { return level()->document().layer(current()).settings; }

    /// The rows that are not in a closed folder.
    std::vector<LayerRow> rows_;
    QSet<QString> closedFolders_;
    RowModel model_;
    RowDragView* view_;
    Form* form_;
    bool refreshing_ = false;
};

} // namespace upstage
