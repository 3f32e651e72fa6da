#include "ui/session/walk_session.hpp"

#include <algorithm>
#include <utility>

namespace upstage {
namespace {

/// A machine that falls farther behind than this many ticks slows the walk down instead.
constexpr qint64 maxTicksAtOnce = 5;
constexpr int messageMilliseconds = 2'500;

Vec3 directionOf(int key) {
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
    messageTimer_.setSingleShot(true);
    connect(&messageTimer_, &QTimer::timeout, this, [this] {
        message_.clear();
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
    message_.clear();
    heldKeys_.clear();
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
    heldKeys_.clear(); // The widget that has the focus next gets their releases.
    restartClock();
}

bool WalkSession::steers(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Shift || directionOf(key) != Vec3{};
}

void WalkSession::keyDown(int key, bool repeated) {
    if (!heldKeys_.contains(key)) {
        heldKeys_ << key;
    }
    if (!repeated) {
        tappedKeys_ << key;
    }
}

void WalkSession::keyUp(int key) {
    heldKeys_.removeOne(key);
}

void WalkSession::act(const std::function<QString(Walk&)>& action) {
    Q_ASSERT(active());
    message_ = action(*walk_);
    messageTimer_.start(messageMilliseconds);
    emit changed();
}

void WalkSession::restartClock() {
    tappedKeys_.clear();
    clock_.start();
    ticks_ = 0;
    active() && focused_ && !paused_ ? nextTick_.start(0) : nextTick_.stop();
    emit changed();
}

void WalkSession::catchUp() {
    const qint64 due = clock_.elapsed() * ticksPerSecond / 1'000;
    for (ticks_ = std::max(ticks_, due - maxTicksAtOnce); ticks_ < due; ++ticks_) {
        walk_->tick(takeIntent());
    }
    const qint64 wait = (ticks_ + 1) * 1'000 / ticksPerSecond + 1 - clock_.elapsed();
    nextTick_.start(static_cast<int>(std::max<qint64>(wait, 1)));
    emit changed();
}

Intent WalkSession::takeIntent() {
    Intent intent{.jump = tappedKeys_.contains(Qt::Key_Space)};
    for (const int key : std::exchange(tappedKeys_, {}) + heldKeys_) {
        const Vec3 direction = directionOf(key);
        intent.x = direction.x != 0 ? direction.x : intent.x;
        intent.z = direction.z != 0 ? direction.z : intent.z;
        intent.creep |= key == Qt::Key_Shift;
    }
    return intent;
}

} // namespace upstage
