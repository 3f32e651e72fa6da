#include "ui/canvas/walk_view.hpp"

#include "model/game_camera.hpp"
#include "scene/painting.hpp"
#include "ui/kit/key_legend.hpp"
#include "ui/session/walk_session.hpp"

#include <QKeyEvent>

#include <algorithm>
#include <cstdlib>

namespace upstage {
namespace {

/// The part of the view's width and height, on each side, that the player is kept out of.
constexpr double followMargin = 0.35;
/// The camera can always go this many level pixels in a tick, which no player outruns.
constexpr int followSpeed = 6;

/// Returns how far a view from `low` to `high` must scroll along one axis to have the point well
/// inside it. The view does not scroll past `min` or `max`.
int scrollFor(int point, int low, int high, int min, int max) {
    const auto margin = static_cast<int>((high - low) * followMargin);
    const int wanted = point - std::clamp(point, low + margin, high - margin);
    return std::clamp(wanted, std::min(min - low, 0), std::max(max - high, 0));
}

/// Returns the part of a distance that the camera covers in one tick.
int eased(int distance) {
    return std::abs(distance) > 5 * followSpeed ? distance / 5
                                                : std::clamp(distance, -followSpeed, followSpeed);
}

} // namespace

WalkView::WalkView(ZoomView& view, OpenLevel& level) : view_(view), level_(level) {
    view.installEventFilter(this);
    connect(&level.walk(), &WalkSession::activeChanged, this, [this] {
        ignoreRepeats_ = !level_.walking();
        if (level_.walking()) {
            begin();
        }
    });
    connect(&level.walk(), &WalkSession::changed, this, &WalkView::followPlayer);
}

QString WalkView::hint() const {
    const Walk& walk = level_.walk().state();
    const Vec3 at = walk.player().mover.position();
    QString text = tr("Walking as %1 at x %2, y %3, z %4")
                       .arg(walk.player().id, QString::number(at.x), QString::number(at.y),
                            QString::number(at.z));
    if (!walk.carried().isEmpty()) {
        text += tr(", carrying %1").arg(walk.carried());
    }
    if (!walk.grappled().isEmpty()) {
        text += tr(", grappling %1").arg(walk.grappled());
    }
    if (walk.crowdSize() > 0) {
        text += tr(", in a crowd of %1").arg(walk.crowdSize());
    }
    return text;
}

QRect WalkView::cameraFrame() const {
    const LevelSettings& settings = level_.document().level().settings;
    const Vec3 at = level_.walk().state().player().mover.position();
    // As in the samples, the camera follows only half of a jump, and looks a little ahead of the
    // feet.
    return cameraFrameAt(
        settings,
        onScreen({at.x, at.y / 2, at.z}) -
            QPoint(0, settings.resolution.value_or(defaultResolution).height() / 6),
        extent_);
}

QStringList WalkView::notes() const {
    const WalkSession& session = level_.walk();
    QStringList notes{!session.focused() ? tr("Paused: click here to continue")
                      : session.paused() ? tr("Paused: press P to continue")
                                         : QString(),
                      session.message()};
    notes.removeAll(QString());
    return notes;
}

void WalkView::paint(OverlayPainter& overlay) const {
    const Walk& walk = level_.walk().state();
    const Mover& mover = walk.player().mover;
    // Without a shadow, a jump cannot be told from a step into the distance.
    if (const Vec3 at = mover.position(); at.y > mover.floor()) {
        overlay.ring(onScreen({at.x, mover.floor(), at.z}), overlay_colour::selection, {9, 4});
    }
    // This tells the player from its copies, and shows it behind a wall.
    const LevelScene& scene = level_.scene();
    const QRect art = scene.boundsOf(walk.player().id) | scene.boundsOf(walk.carried());
    const QPointF tip =
        overlay.toWidget().map(QPointF(mover.position().x, art.top())) - QPointF(0, 4);
    OverlayPainter(overlay.painter(), {})
        .polygon(QList{tip, tip + QPointF(-5, -7), tip + QPointF(5, -7)}, overlay_colour::selection,
                 255);
    paintKeyLegend(
        overlay.painter(), view_.rect(),
        {{tr("Arrows"), tr("walk")},
         {tr("Space"), tr("jump")},
         {tr("Shift"), tr("creep")},
         {tr("E"), walk.carried().isEmpty() ? tr("pick up") : tr("drop")},
         {tr("G"), walk.grappled().isEmpty() ? tr("grapple") : tr("let go")},
         {tr("X"),
          walk.carried().isEmpty() && walk.grappled().isEmpty() ? tr("hit or open") : tr("throw")},
         {tr("C"), walk.crowdSize() == 0 ? tr("crowd") : tr("more, with Shift fewer")},
         {tr("P"), tr("pause")},
         {tr("Esc"), tr("leave")}});
}

bool WalkView::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        if (level_.walking()) {
            level_.walk().setFocused(event->type() == QEvent::FocusIn);
        }
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool WalkView::handleKey(QKeyEvent& event) {
    if (!level_.walking()) {
        ignoreRepeats_ &= event.isAutoRepeat() || event.type() == QEvent::KeyRelease;
        const bool stale = ignoreRepeats_ && event.isAutoRepeat();
        event.setAccepted(stale || event.isAccepted());
        return stale;
    }
    WalkSession& session = level_.walk();
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) {
            session.keyUp(event.key());
        }
        return event.isAutoRepeat();
    }
    const bool plain = !(event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier));
    const bool steers = plain && WalkSession::steers(event.key());
    if (steers && event.type() == QEvent::KeyPress) {
        session.keyDown(event.key(), event.isAutoRepeat());
    }
    event.setAccepted(steers);
    return true;
}

void WalkView::begin() {
    extent_ = extentOf(level_.scene());
    lastFollowed_.reset();
    level_.walk().setFocused(view_.hasFocus());
    // Below 100%, animations stand still.
    if (view_.camera().zoom() < 1) {
        view_.moveCamera(
            [art = level_.scene().boundsOf(level_.walk().state().player().id)](Camera& camera) {
                camera.setZoom(2, {});
                camera.centreOn(QRectF(art).center());
            });
    }
}

void WalkView::followPlayer() {
    if (!level_.walking() || extent_.isNull()) {
        return;
    }
    // While the player stands still, the designer may look elsewhere.
    const Walker& player = level_.walk().state().player();
    if (lastFollowed_ == player.mover.position()) {
        return;
    }
    if (usesCamera(level_.document().level())) {
        lastFollowed_ = player.mover.position();
        view_.moveCamera(
            [centre = cameraCentreOf(cameraFrame())](Camera& camera) { camera.centreOn(centre); });
        return;
    }
    const QRect art = level_.scene().boundsOf(player.id);
    const QRect limit = extent_ | art.adjusted(-8, -8, 8, 8);
    const QRect view = view_.camera().visibleArea();
    const QPoint middle = onScreen(player.mover.position()) - QPoint(0, art.height() / 2);
    const QPoint needed(
        scrollFor(middle.x(), view.left(), view.right(), limit.left(), limit.right()),
        scrollFor(middle.y(), view.top(), view.bottom(), limit.top(), limit.bottom()));
    const QPoint scroll(eased(needed.x()), eased(needed.y()));
    lastFollowed_ = scroll == needed ? std::optional(player.mover.position()) : std::nullopt;
    if (!scroll.isNull()) {
        view_.moveCamera([=](Camera& camera) { camera.centreOn(camera.centre() + scroll); });
    }
}

} // namespace upstage
