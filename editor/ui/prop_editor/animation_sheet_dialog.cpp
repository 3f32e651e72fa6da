#include "ui/prop_editor/animation_sheet_dialog.hpp"

#include "formats/files.hpp"
#include "ui/prop_editor/png_chooser.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace upstage::prop_editor {
namespace {

constexpr int maxFramesFromSheet = 1'024;

} // namespace

AnimationSheetDialog::AnimationSheetDialog(ImageCache& images, const QString& image,
                                           QSize stillSize, QWidget* parent)
    : QDialog(parent), images_(images), stillSize_(stillSize), form_(new QFormLayout),
      view_(new SheetView), file_(new QLabel), name_(new QLineEdit(tr("idle"))) {
    setWindowTitle(tr("Animation from a Sheet"));
    auto* choose = new QPushButton(tr("Another Sheet…"));
    choose->setObjectName("chooseSheet");
    choose->setAutoDefault(false);
    file_->setTextFormat(Qt::PlainText);
    file_->setWordWrap(true);
    name_->setObjectName("name");
    form_->addRow(file_);
    form_->addRow(choose);
    form_->addRow(tr("Name"), name_);
    width_ = addNumber("cellWidth", tr("Frame width"), sortcore::maxExtent);
    height_ = addNumber("cellHeight", tr("Frame height"), sortcore::maxExtent);
    first_ = addNumber("first", tr("First cell"), 1);
    count_ = addNumber("count", tr("Frames"), 1);
    duration_ = addNumber("frameTime", tr("Frame duration"), longestFrameTime);
    duration_->setSuffix(tr(" ms"));
    duration_->setValue(100);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addWidget(view_, 0, 0);
    grid->addLayout(form_, 0, 1);
    grid->addWidget(new QLabel(tr("Drag over the cells that are this animation's frames.")), 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choose, &QPushButton::clicked, this, [this] {
        choosePng(this, tr("Choose a Sheet"), QFileInfo(path_).path(), QFileDialog::AcceptOpen,
                  [this](const QString& path) { useSheet(givenPath(path)); });
    });
    connect(width_, &QSpinBox::valueChanged, this, &AnimationSheetDialog::selectAllCells);
    connect(height_, &QSpinBox::valueChanged, this, &AnimationSheetDialog::selectAllCells);
    connect(first_, &QSpinBox::valueChanged, this, [this] {
        count_->setMaximum(std::clamp(run().cellCount() - run().first, 1, maxFramesFromSheet));
        view_->showRun(run());
    });
    connect(count_, &QSpinBox::valueChanged, this, [this] { view_->showRun(run()); });
    connect(view_, &SheetView::picked, this, [this](int first, int count) {
        first_->setValue(first + 1);
        count_->setValue(count);
    });
    useSheet(image);
    name_->setFocus();
    name_->selectAll();
    resize(860, 440);
}

QString AnimationSheetDialog::name() const {
    return name_->text().trimmed();
}

SheetRun AnimationSheetDialog::run() const {
    return {path_,
            size_,
            {width_->value(), height_->value()},
            first_->value() - 1,
            count_->value(),
            duration_->value()};
}

QSpinBox* AnimationSheetDialog::addNumber(const char* name, const QString& label, int high) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, high);
    form_->addRow(label, box);
    return box;
}

void AnimationSheetDialog::useSheet(const QString& path) {
    const ImageCache::Entry sheet = images_.get(path);
    path_ = path;
    size_ = sheet.image.size();
    file_->setText(sheet.image.isNull()
                       ? sheet.error
                       : tr("%1, %2 × %3")
                             .arg(QFileInfo(path).fileName(), QString::number(size_.width()),
                                  QString::number(size_.height())));
    findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)
        ->button(QDialogButtonBox::Ok)
        ->setEnabled(!sheet.image.isNull());
    const QSize cell = likelyCell(size_, stillSize_);
    width_->setMaximum(std::max(1, size_.width()));
    height_->setMaximum(std::max(1, size_.height()));
    width_->setValue(cell.width());
    height_->setValue(cell.height());
    view_->showSheet(sheet.image);
    selectAllCells();
}

void AnimationSheetDialog::selectAllCells() {
    const int cells = std::max(1, run().cellCount());
    first_->setMaximum(cells);
    first_->setValue(1);
    count_->setMaximum(std::min(cells, maxFramesFromSheet));
    count_->setValue(cells);
    view_->showRun(run());
}

} // namespace upstage::prop_editor
