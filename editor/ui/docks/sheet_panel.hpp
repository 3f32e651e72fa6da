#pragma once

#include "model/tile_sheets.hpp"
#include "ui/docks/level_panel.hpp"
#include "ui/kit/sheet_view.hpp"

class QComboBox;

namespace upstage {

/// Shows a sheet as it is laid out. A drag over it makes a stamp.
class SheetPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit SheetPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    const TileSheet* sheet() const;
    void showSheet();
    void paintBrush(OverlayPainter& overlay) const;

    std::vector<TileSheet> sheets_;
    /// The brush's first prop when the panel last looked, so that a new brush brings its sheet
    /// forward.
    QString followed_;
    QComboBox* choice_;
    SheetView* view_;
};

} // namespace upstage
