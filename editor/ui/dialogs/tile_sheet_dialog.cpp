#include "ui/dialogs/tile_sheet_dialog.hpp"

#include "formats/art_files.hpp"
#include "model/prop_edits.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace upstage {

class TileSheetDialog::Preview : public QWidget {
public:
    explicit Preview(const TileSheetDialog& dialog) : dialog_(dialog) { setMinimumSize(420, 260); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QImage& sheet = dialog_.sheet_;
        const double fit =
            std::min((width() - 4.0) / sheet.width(), (height() - 4.0) / sheet.height());
        const double scale = fit > 1 ? std::floor(fit) : fit;
        QPainter painter(this);
        painter.fillRect(rect(), palette().dark());
        OverlayPainter overlay(painter, {scale, 0, 0, scale,
                                         std::floor((width() - sheet.width() * scale) / 2),
                                         std::floor((height() - sheet.height() * scale) / 2)});
        overlay.image({}, sheet);
        painter.setPen(overlay_colour::selection);
        for (const Prop& prop : dialog_.props()) {
            painter.drawRect(overlay.toWidget().mapRect(QRectF(*prop.parts.front().art.region)));
        }
    }

private:
    const TileSheetDialog& dialog_;
};

TileSheetDialog::TileSheetDialog(QWidget* parent, QString path, QImage sheet, TileGrid grid)
    : QDialog(parent), path_(std::move(path)), sheet_(std::move(sheet)), grid_(std::move(grid)),
      tile_(grid_.size) {
    setWindowTitle(tr("Cut a Sheet into Tiles"));
    auto* preview = new Preview(*this);
    auto* form = new Form;
    const auto field = [&](const QString& name, int low, int& value) {
        return form->number(
            name, low, maxCellSize, [&value] { return value; },
            [&value, form, preview](int typed) {
                value = typed;
                form->refresh();
                preview->update();
            });
    };
    form->addRow(tr("Tile size"), {field(tr("Tile width"), 4, tile_.rwidth()),
                                   field(tr("Tile height"), 4, tile_.rheight())});
    form->addRow(tr("Margin, spacing"),
                 {field(tr("Margin"), 0, margin_), field(tr("Spacing"), 0, spacing_)});
    form->addRow(tr("Tiles"), {form->note([this] { return QString::number(props().size()); })});
    form->refresh();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(preview, 1);
    column->addWidget(form);
    column->addWidget(buttons);
}

std::vector<Prop> TileSheetDialog::props() const {
    return cutSheet(path_, sheet_.size(), tile_, margin_, spacing_, grid_,
                    [&](const QRect& region) { return opaqueBounds(sheet_, region).isEmpty(); });
}

} // namespace upstage
