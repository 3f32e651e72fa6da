#include "ui/prop_editor/slice_slider.hpp"

#include "ui/kit/icons.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace upstage::prop_editor {

SliceSlider::SliceSlider(PropSession& session)
    : session_(session), toggle_(new QToolButton), slider_(new QSlider(Qt::Vertical)),
      height_(new QLabel) {
    toggle_->setObjectName("showSlice");
    toggle_->setIcon(icon("slices"));
    toggle_->setText(tr("Slice"));
    toggle_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    toggle_->setCheckable(true);
    toggle_->setAutoRaise(true);
    slider_->setObjectName("slice");
    slider_->setAccessibleName(tr("Height of the depth slice"));
    setToolTip(tr("Shows the depth slice: the ground that the shape covers at one height."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(toggle_, 0, Qt::AlignHCenter);
    column->addWidget(slider_, 1, Qt::AlignHCenter);
    column->addWidget(height_, 0, Qt::AlignHCenter);

    const auto switchOn = [this] { toggle_->setChecked(true); };
    connect(slider_, &QSlider::sliderPressed, this, switchOn);
    connect(slider_, &QSlider::actionTriggered, this, switchOn);
    connect(slider_, &QSlider::valueChanged, this, &SliceSlider::emitPicked);
    connect(toggle_, &QToolButton::toggled, this, &SliceSlider::emitPicked);
    connect(&session, &PropSession::propChanged, this, &SliceSlider::updateRange);
}

void SliceSlider::updateRange() {
    int lowest = sortcore::maxCoordinate;
    int highest = -sortcore::maxCoordinate;
    for (const sortcore::Part& part : session_.appearance().look.parts()) {
        lowest = std::min(lowest, part.shape.bounds().min.y);
        highest = std::max(highest, part.shape.bounds().max.y - 1);
    }
    slider_->setRange(lowest, highest);
    emitPicked();
}

void SliceSlider::emitPicked() {
    height_->setNum(slider_->value());
    height_->setEnabled(toggle_->isChecked());
    emit picked(toggle_->isChecked() ? std::optional(slider_->value()) : std::nullopt);
}

} // namespace upstage::prop_editor
