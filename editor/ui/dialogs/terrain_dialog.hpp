#pragma once

#include "model/terrain_draft.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/sheet_view.hpp"

#include <QDialog>

namespace upstage {

/// Lets a designer mark on a sheet which terrain each corner or edge of a tile shows.
class TerrainDialog : public QDialog {
    Q_OBJECT

public:
    TerrainDialog(QWidget* parent, TerrainDraft draft, const QImage& sheet);

    const TerrainDraft& draft() const { return draft_; }

private:
    void addRows();
    void mark(const PointerState& start, const PointerState& now);
    void paintMarks(OverlayPainter& overlay, const QRect& view) const;

    TerrainDraft draft_;
    int terrain_ = 0;
    /// How far the current drag has come.
    QPointF dragEnd_;
    /// The draft before each drag.
    std::vector<TerrainDraft> history_;
    SheetView* view_;
    Form* form_;
};

} // namespace upstage
