#pragma once

#include "model/prop.hpp"
#include "model/tile_grid.hpp"
#include "ui/kit/form.hpp"

#include <QDialog>
#include <QImage>

namespace upstage {

/// Asks how to cut a sheet into tiles, and shows the cuts.
class TileSheetDialog : public QDialog {
    Q_OBJECT

public:
    TileSheetDialog(QWidget* parent, QString path, QImage sheet, TileGrid grid);

    /// Returns a prop for each tile that is not blank.
    std::vector<Prop> props() const;

private:
    class Preview;

    QString path_;
    QImage sheet_;
    TileGrid grid_;
    QSize tile_;
    int margin_ = 0;
    int spacing_ = 0;
};

} // namespace upstage
