#include "ui/prop_editor/timeline.hpp"

#include "ui/kit/form.hpp"
#include "ui/kit/icons.hpp"
#include "ui/prop_editor/mode_panel.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace upstage::prop_editor {

Timeline::Timeline(PropSession& session)
    : session_(session), animations_(new QComboBox), play_(new QAction(tr("Play"), this)),
      frames_(new QSlider(Qt::Horizontal)), position_(new QLabel) {
    play_->setCheckable(true);
    play_->setShortcut(Qt::Key_P);
    play_->setToolTip(tr("Play or pause (P)"));
    auto* button = new QToolButton;
    button->setObjectName("play");
    button->setDefaultAction(play_);
    animations_->setObjectName("animation");
    animations_->setAccessibleName(tr("Animation"));
    animations_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    animations_->setMinimumContentsLength(10);
    frames_->setObjectName("frame");
    frames_->setAccessibleName(tr("Frame"));
    frames_->setPageStep(1);
    position_->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Frame %1 of %2").arg(88).arg(88)));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(animations_);
    row->addWidget(button);
    row->addWidget(frames_, 1);
    row->addWidget(position_);

    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        advance(1);
        refresh();
    });
    connect(play_, &QAction::toggled, this, &Timeline::refresh);
    connect(animations_, &QComboBox::activated, this,
            [this](int index) { session_.setCurrent(&CurrentItems::animation, index - 1); });
    connect(frames_, &QSlider::valueChanged, this,
            [this](int frame) { step(frame - session_.current().frame); });
    connect(&session, &PropSession::changed, this, &Timeline::refresh);
}

void Timeline::setPlaying(bool playing) {
    play_->setChecked(playing);
}

void Timeline::step(int frames) {
    setPlaying(false);
    advance(frames);
}

void Timeline::advance(int frames) {
    // A drag belongs to the frame in which it began.
    if (session_.animation() != nullptr && !session_.dragging()) {
        const auto count = static_cast<int>(session_.animation()->frames.size());
        session_.setCurrent(&CurrentItems::frame,
                            (session_.current().frame + frames + count) % count);
    }
}

void Timeline::refresh() {
    const Animation* animation = session_.animation();
    const int count = animation != nullptr ? static_cast<int>(animation->frames.size()) : 1;
    const CurrentItems current = session_.current();
    setVisible(!session_.prop().animations.empty());
    showChoices(*animations_, QStringList{tr("Still")} + namesOf(session_.prop().animations),
                current.animation + 1);
    const QSignalBlocker blocker(frames_);
    frames_->setRange(0, count - 1);
    frames_->setValue(current.frame);
    frames_->setEnabled(count > 1);
    position_->setText(animation != nullptr ? tr("Frame %1 of %2").arg(current.frame + 1).arg(count)
                                            : QString());
    play_->setEnabled(count > 1);
    play_->setIcon(icon(play_->isChecked() ? "prop-pause" : "prop-play"));
    if (!play_->isChecked() || count == 1) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start(session_.frame().milliseconds);
    }
}

} // namespace upstage::prop_editor
