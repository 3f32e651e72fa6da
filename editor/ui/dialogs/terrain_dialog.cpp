#include "ui/dialogs/terrain_dialog.hpp"

#include "model/names.hpp"
#include "ui/kit/field_keys.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

namespace upstage {
namespace {

QColor terrainColour(qsizetype index) {
    return QColor::fromHsv(static_cast<int>(index * 137 + 300) % 360, 230, 255);
}

} // namespace

TerrainDialog::TerrainDialog(QWidget* parent, TerrainDraft draft, const QImage& sheet)
    : QDialog(parent), draft_(std::move(draft)),
      view_(new SheetView(
          tr("Sheet to mark"),
          [this](OverlayPainter& overlay, const QRect& view) { paintMarks(overlay, view); })),
      form_(new Form) {
    setWindowTitle(tr("Set Up Terrains"));
    addRows();
    form_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 36);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addWidget(view_, 0, 0);
    grid->addWidget(form_, 0, 1, Qt::AlignTop);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    keepEnterInFields(*this);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        view_->setFocus();
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &Form::edited, this, [this] {
        form_->refresh();
        view_->update();
    });
    connect(view_, &SheetView::dragged, this, &TerrainDialog::mark);
    new QShortcut(QKeySequence::Undo, this, this, [this] {
        if (!history_.empty()) {
            draft_ = std::move(history_.back());
            history_.pop_back();
            terrain_ = std::min(terrain_, static_cast<int>(draft_.terrains.size()) - 1);
            emit form_->edited();
        }
    });
    resize(1200, 680);
    view_->showSheet(sheet);
    form_->refresh();
}

void TerrainDialog::addRows() {
    Form& form = *form_;
    form.addRow(tr("Edit"),
                {form.choice(
                    tr("Terrain set"),
                    [this] { return draft_.storedSets() + QStringList{tr("A new set")}; },
                    [this] {
                        const qsizetype index = draft_.storedSets().indexOf(draft_.name);
                        return static_cast<int>(index >= 0 ? index : draft_.storedSets().size());
                    },
                    [this](int index) {
                        history_.push_back(draft_);
                        draft_.open(draft_.storedSets().value(index));
                        terrain_ = 0;
                    })},
                [this] { return !draft_.storedSets().isEmpty(); });
    form.addRow(tr("Set"), {form.text(
                               tr("Terrain set name"), [this] { return draft_.name; },
                               [this](const QString& name) { draft_.name = name.trimmed(); })});
    form.addRow(tr("Match"), {form.choice(
                                 tr("Match"),
                                 [] {
                                     return QStringList{tr("Corners, as for ground"),
                                                        tr("Edges, as for roads"),
                                                        tr("Both, as for blobs")};
                                 },
                                 [this] { return static_cast<int>(draft_.match()); },
                                 [this](int index) {
                                     history_.push_back(draft_);
                                     draft_.setMatch(static_cast<TerrainMatch>(index));
                                 })});
    QListWidget* list = form.list(
        tr("Marked terrain"), [this] { return draft_.terrains; }, [this] { return terrain_; },
        [this](int row) { terrain_ = row; });
    list->setFixedHeight(fontMetrics().height() * 9);
    form.enableWhen(list, [list] {
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setData(Qt::DecorationRole, terrainColour(row));
        }
        return true;
    });
    form.addRow({}, {list});
    QLineEdit* name = form.text(
        tr("Terrain name"), [this] { return draft_.terrains[terrain_]; },
        [this](const QString& typed) {
            if (!typed.trimmed().isEmpty()) {
                draft_.renameTerrain(terrain_, typed.trimmed());
            }
        });
    const auto add = [=, this] {
        terrain_ = static_cast<int>(draft_.terrains.size());
        draft_.terrains << unusedName(
            tr("Terrain"), [&](const QString& wanted) { return draft_.terrains.contains(wanted); },
            u' ');
        emit form_->edited();
        name->setFocus();
        name->selectAll();
    };
    QWidget* remove = form.button(tr("Remove Terrain"), [this] {
        history_.push_back(draft_);
        draft_.renameTerrain(terrain_, {});
        terrain_ = std::max(terrain_ - 1, 0);
        emit form_->edited();
    });
    form.enableWhen(remove, [this] { return draft_.terrains.size() > 1; });
    form.addRow(tr("Name"), {name});
    form.addRow({}, {form.button(tr("Add Terrain"), add), remove});
    form.addRow({}, {form.note([] {
                    return tr("Drag over the parts of the tiles that show this terrain. With "
                              "Shift, a drag marks a rectangle and a click a whole tile. The right "
                              "button clears, and Ctrl+Z undoes.");
                })});
    QTimer::singleShot(0, name, [name] {
        name->setFocus();
        name->selectAll();
    });
}

void TerrainDialog::mark(const PointerState& start, const PointerState& now) {
    if (now.button != Qt::NoButton) {
        history_.push_back(draft_);
        dragEnd_ = start.position;
    }
    const QString terrain = start.button == Qt::RightButton ? QString() : draft_.terrains[terrain_];
    if (start.has(Qt::ShiftModifier) && !history_.empty()) {
        draft_ = history_.back();
        draft_.markArea(QRectF(start.position, now.position).normalized(), terrain);
        return;
    }
    const QPointF from = std::exchange(dragEnd_, now.position);
    const int steps = static_cast<int>((now.position - from).manhattanLength()) + 1;
    for (int step = 0; step <= steps; ++step) {
        draft_.mark(from + (now.position - from) * step / steps, terrain);
    }
}

void TerrainDialog::paintMarks(OverlayPainter& overlay, const QRect& view) const {
    QPainter& painter = overlay.painter();
    for (const TileSheet::Entry& tile : draft_.sheet().tiles) {
        if (!tile.region.intersects(view)) {
            continue;
        }
        const TerrainSides sides = draft_.sidesOf(tile);
        painter.setPen(Qt::NoPen);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (!sides[side].isEmpty()) {
                QColor colour = terrainColour(draft_.terrains.indexOf(sides[side]));
                colour.setAlpha(110);
                painter.setBrush(colour);
                painter.drawPolygon(overlay.toWidget().map(draft_.areaOf(tile, side)));
            }
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QColor(0, 0, 0, 130));
        painter.drawRect(overlay.toWidget().mapRect(QRectF(tile.region)));
    }
}

} // namespace upstage
