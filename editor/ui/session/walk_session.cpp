#include "ui/session/walk_session.hpp"

namespace upstage {
namespace {

/// A machine that falls farther behind than this many ticks slows the walk down instead.
constexpr qint64 mostTicksAtOnce = 5;
constexpr int remarkTime = 2'500;

Vec3 headingOf(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return {-1, 0, 0};
    case Qt::Key_Right:
    case Qt::Key_D:
        return {1, 0, 0};
    case Qt::Key_Up:
    case Qt::Key_W:
        return {0, 0, 1};
    case Qt::Key_Down:
    case Qt::Key_S:
        return {0, 0, -1};
    default:
        return {};
    }
}

} // namespace

WalkSession::WalkSession(LiveLevel& level, Selection& selection)
    : level_(level), selection_(selection) {
    nextTick_.setSingleShot(true);
    nextTick_.setTimerType(Qt::PreciseTimer);
    connect(&nextTick_, &QTimer::timeout, this, &WalkSession::catchUp);
    remarkOver_.setSingleShot(true);
    connect(&remarkOver_, &QTimer::timeout, this, [this] {
        remark_.clear();
        emit changed();
    });
}

bool WalkSession::start() {
    if (selection_.ids().isEmpty() || level_.document.inGesture()) {
        return false;
    }
    emit starting();
    selectedBefore_ = selection_.ids();
    layerBefore_ = selection_.layer();
    walk_ = std::make_unique<Walk>(level_.document, level_.scene, selectedBefore_.back());
    paused_ = false;
    remark_.clear();
    down_.clear();
    restartClock();
    emit activeChanged();
    return true;
}

void WalkSession::stop() {
    if (active()) {
        walk_.reset();
        nextTick_.stop();
        selection_.select(selectedBefore_);
        selection_.setLayer(layerBefore_);
        emit activeChanged();
    }
}

void WalkSession::setPaused(bool paused) {
    paused_ = paused;
    restartClock();
}

void WalkSession::setFocused(bool focused) {
    focused_ = focused;
    down_.clear(); // Their releases go to whatever has the keyboard then.
    restartClock();
}

bool WalkSession::steers(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Shift || headingOf(key) != Vec3{};
}

void WalkSession::keyDown(int key, bool repeated) {
    if (!down_.contains(key)) {
        down_ << key;
    }
    if (!repeated) {
        tapped_ << key;
    }
}

void WalkSession::keyUp(int key) {
    down_.removeOne(key);
}

void WalkSession::act(const std::function<QString(Walk&)>& action) {
    remark_ = action(*walk_);
    remarkOver_.start(remarkTime);
    emit changed();
}

void WalkSession::restartClock() {
    tapped_.clear();
    clock_.start();
    ticks_ = 0;
    active() && focused_ && !paused_ ? nextTick_.start(0) : nextTick_.stop();
    emit changed();
}

void WalkSession::catchUp() {
    const qint64 due = clock_.elapsed() * ticksPerSecond / 1'000;
    for (ticks_ = std::max(ticks_, due - mostTicksAtOnce); ticks_ < due; ++ticks_) {
        walk_->tick(takeIntent());
    }
    const qint64 wait = (ticks_ + 1) * 1'000 / ticksPerSecond + 1 - clock_.elapsed();
    nextTick_.start(static_cast<int>(std::max<qint64>(wait, 1)));
    emit changed();
}

Intent WalkSession::takeIntent() {
    Intent intent{.jump = tapped_.contains(Qt::Key_Space)};
    for (const int key : std::exchange(tapped_, {}) + down_) {
        const Vec3 heading = headingOf(key);
        intent.x = heading.x != 0 ? heading.x : intent.x;
        intent.z = heading.z != 0 ? heading.z : intent.z;
        intent.creep |= key == Qt::Key_Shift;
    }
    return intent;
}

} // namespace upstage
