#include "ui/prop_editor/slice_slider.hpp"

#include "ui/kit/icons.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace upstage::prop_editor {

SliceSlider::SliceSlider(PropSession& session)
    : session_(session), shown_(new QToolButton), slider_(new QSlider(Qt::Vertical)),
      height_(new QLabel) {
    shown_->setObjectName("showSlice");
    shown_->setIcon(icon("slices"));
    shown_->setText(tr("Slice"));
    shown_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    shown_->setCheckable(true);
    shown_->setAutoRaise(true);
    slider_->setObjectName("slice");
    slider_->setAccessibleName(tr("Height of the depth slice"));
    setToolTip(tr("Shows the depth slice: the ground that the shape covers at one height."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(shown_, 0, Qt::AlignHCenter);
    column->addWidget(slider_, 1, Qt::AlignHCenter);
    column->addWidget(height_, 0, Qt::AlignHCenter);

    const auto switchOn = [this] { shown_->setChecked(true); };
    connect(slider_, &QSlider::sliderPressed, this, switchOn);
    connect(slider_, &QSlider::actionTriggered, this, switchOn);
    connect(slider_, &QSlider::valueChanged, this, &SliceSlider::announce);
    connect(shown_, &QToolButton::toggled, this, &SliceSlider::announce);
    connect(&session, &PropSession::propChanged, this, &SliceSlider::followProp);
}

void SliceSlider::followProp() {
    int lowest = sortcore::maxCoordinate;
    int highest = -sortcore::maxCoordinate;
    for (const sortcore::Part& part : session_.appearance().look.parts()) {
        lowest = std::min(lowest, part.shape.bounds().min.y);
        highest = std::max(highest, part.shape.bounds().max.y - 1);
    }
    slider_->setRange(lowest, highest);
    announce();
}

void SliceSlider::announce() {
    height_->setNum(slider_->value());
    height_->setEnabled(shown_->isChecked());
    emit picked(shown_->isChecked() ? std::optional(slider_->value()) : std::nullopt);
}

} // namespace upstage::prop_editor
