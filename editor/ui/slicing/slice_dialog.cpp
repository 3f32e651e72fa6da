#include "ui/slicing/slice_dialog.hpp"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace upstage {
namespace {

/// More frames than this are a mistake in the grid.
constexpr qsizetype maxSlicedFrames = 1'024;

} // namespace

SliceDialog::SliceDialog(QWidget* parent, Slicing slicing, bool framesOnly)
    : QDialog(parent), framesOnly_(framesOnly),
      view_(new SheetView(
          tr("Sheet to slice"),
          [this](OverlayPainter& overlay, const QRect& view) { paintCuts(overlay, view); })),
      form_(new Form),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    addGridRows();
    addResultRows();
    form_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 38);
    auto* grid = new QGridLayout(this);
    grid->addWidget(view_, 0, 0);
    grid->addWidget(form_, 0, 1, Qt::AlignTop);
    grid->addWidget(buttons_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    connect(buttons_, &QDialogButtonBox::accepted, this, [this] {
        // A field passes on its text when it loses the focus.
        view_->setFocus();
        accept();
    });
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &Form::edited, this, &SliceDialog::refresh);
    connect(view_, &SheetView::dragged, this,
            [this](const PointerState& start, const PointerState& now) {
                slicing_.take(start.pixel(), now.pixel(), start.has(Qt::ShiftModifier));
                refresh();
            });
    resize(1100, 640);
    showSlicing(std::move(slicing));
    buttons_->button(QDialogButtonBox::Ok)->setFocus();
}

void SliceDialog::showSlicing(Slicing slicing) {
    slicing_ = std::move(slicing);
    slicing_.result = framesOnly_ ? Slicing::Result::Frames : slicing_.result;
    setWindowTitle(tr("Slice %1").arg(QFileInfo(slicing_.path).fileName()));
    view_->showSheet(slicing_.sheet);
    refresh();
}

QPushButton* SliceDialog::addButton(const QString& text) {
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ActionRole);
    button->setAccessibleName(text);
    button->setAutoDefault(false);
    return button;
}

void SliceDialog::addGridRows() {
    Form& form = *form_;
    SheetGrid& grid = slicing_.grid;
    const auto number = [&](const QString& name, int low, int& value) {
        return form.number(
            name, low, sortcore::maxExtent, [&value] { return value; },
            [this, &value](int typed) {
                value = typed;
                slicing_.cut();
            });
    };
    const auto byGrid = [this] { return !slicing_.byIslands; };
    form.addRow(tr("Slice by"), {form.choice(
                                    tr("Slice by"),
                                    [] {
                                        return QStringList{tr("A grid"), tr("Islands of art")};
                                    },
                                    [this] { return slicing_.byIslands ? 1 : 0; },
                                    [this](int index) {
                                        slicing_.byIslands = index == 1;
                                        slicing_.cut();
                                    })});
    form.addRow(tr("Cell"),
                {number(tr("Slice width"), 4, grid.cell.rwidth()),
                 number(tr("Slice height"), 4, grid.cell.rheight())},
                byGrid);
    form.addRow(tr("Margin"), {number(tr("Margin"), 0, grid.margin)}, byGrid);
    form.addRow(tr("Spacing"), {number(tr("Spacing"), 0, grid.spacing)}, byGrid);
}

void SliceDialog::addResultRows() {
    Form& form = *form_;
    const auto asFrames = [this] { return slicing_.result == Slicing::Result::Frames; };
    form.addRow(tr("Make"),
                {form.choice(
                    tr("Make"),
                    [] {
                        return QStringList{tr("Props"), tr("Tiles"), tr("An animation")};
                    },
                    [this] { return static_cast<int>(slicing_.result); },
                    [this](int index) { slicing_.result = static_cast<Slicing::Result>(index); })},
                [this] { return !framesOnly_; });
    form.addRow(tr("Name"),
                {form.text(
                    tr("Animation name"), [this] { return slicing_.name; },
                    [this](const QString& name) { slicing_.name = name.trimmed(); })},
                asFrames);
    QSpinBox* duration = form.number(
        tr("Frame duration"), 1, longestFrameTime, [this] { return slicing_.milliseconds; },
        [this](int time) { slicing_.milliseconds = time; });
    duration->setSuffix(tr(" ms"));
    form.addRow(tr("Each frame"), {duration}, asFrames);
    form.addRow({}, {form.note([this] {
                    return tr("%1 of %2 are taken. Drag over the sheet to take only some, and hold "
                              "Shift to take more. The wheel zooms.")
                        .arg(slicing_.taken.size())
                        .arg(slicing_.regions.size());
                })});
    form.addRow(
        {},
        {form.note([] { return tr("An animation has at most %1 frames.").arg(maxSlicedFrames); })},
        [=, this] { return asFrames() && slicing_.taken.size() > maxSlicedFrames; });
}

void SliceDialog::refresh() {
    form_->refresh();
    view_->update();
    buttons_->button(QDialogButtonBox::Ok)
        ->setEnabled(!slicing_.taken.isEmpty() && (slicing_.result != Slicing::Result::Frames ||
                                                   slicing_.taken.size() <= maxSlicedFrames));
}

void SliceDialog::paintCuts(OverlayPainter& overlay, const QRect& view) const {
    QPainter& painter = overlay.painter();
    qsizetype next = 0;
    for (qsizetype index = 0; index < slicing_.regions.size(); ++index) {
        const bool isTaken = slicing_.taken.value(next, -1) == index;
        next += isTaken ? 1 : 0;
        const QRectF box = overlay.toWidget().mapRect(QRectF(slicing_.regions[index]));
        if (!slicing_.regions[index].intersects(view)) {
            continue;
        }
        if (!isTaken) {
            painter.fillRect(box, QColor(0, 0, 0, 140));
            continue;
        }
        painter.setPen(overlay_colour::selection);
        painter.drawRect(box);
        if (slicing_.result == Slicing::Result::Frames && box.width() >= 28) {
            overlay.label(slicing_.regions[index].topLeft(), QString::number(next),
                          overlay_colour::selection, {12, 12});
        }
    }
}

} // namespace upstage
