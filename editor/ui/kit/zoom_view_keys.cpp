// The part of ZoomView that lets the keyboard control the pointer.

#include "ui/kit/zoom_view.hpp"

#include "ui/kit/key_legend.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QGuiApplication>
#include <QKeyEvent>

namespace upstage {
namespace {

/// With Shift, an arrow takes this many steps.
constexpr int stepsWithShift = 8;
/// The view scrolls to keep the pointer this many widget pixels from its edges.
constexpr int keyPointerMargin = 40;

} // namespace

void ZoomView::setKeyboardPointing(bool on) {
    // A drag that the mouse began needs the mouse to end it.
    if (on == isKeyboardPointing() || (on && QGuiApplication::mouseButtons() != Qt::NoButton)) {
        return;
    }
    if (on) {
        setFocus();
        spaceDown_ = false;
        moveKeyPointer(pointer_ ? pointer_->pixel() : camera_.visibleArea().center());
    } else {
        endKeyDrag();
        keyPixel_.reset();
        pointer_.reset();
        pointerLeft();
    }
    updateCursor();
    update();
}

QPoint ZoomView::pixelAfterArrow(QPoint pixel, QPoint steps) const {
    return pixel + steps * qCeil(1 / camera_.scale());
}

bool ZoomView::handlePointerKey(const QKeyEvent& event) {
    Q_ASSERT(keyPixel_);
    const int key = event.key();
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_R;
    if (const QPoint arrow = arrowKeyDirection(key); !arrow.isNull()) {
        moveKeyPointer(pixelAfterArrow(
            *keyPixel_, arrow * (modifiers.testFlag(Qt::ShiftModifier) ? stepsWithShift : 1)));
        const QPoint at = widgetPointOf(*keyPixel_);
        const auto clampToMargins = [](int place, int length) {
            const int margin = std::min(keyPointerMargin, length / 2);
            return std::clamp(place, margin, length - margin);
        };
        const QPoint inside(clampToMargins(at.x(), width()), clampToMargins(at.y(), height()));
        if (inside != at) {
            moveCamera([distance = inside - at](Camera& camera) { camera.pan(distance); });
        }
    } else if (!clicks && key != Qt::Key_Space && key != Qt::Key_Escape) {
        return false;
    } else if (event.isAutoRepeat()) {
        return true;
    } else if (key == Qt::Key_Escape) {
        setKeyboardPointing(false);
    } else if (keyDrag_) {
        endKeyDrag();
    } else if (clicks) {
        const PointerState click =
            keyPointer(modifiers, key == Qt::Key_R ? Qt::RightButton : Qt::LeftButton);
        pointerPressed(click);
        pointerReleased(click);
    } else {
        keyDrag_ = modifiers;
        pointerPressed(keyPointer(modifiers, Qt::LeftButton));
    }
    update();
    return true;
}

void ZoomView::moveKeyPointer(QPoint pixel) {
    keyPixel_ = pixel;
    pointerMoved(keyPointer(keyDrag_.value_or(Qt::NoModifier)));
}

void ZoomView::endKeyDrag() {
    if (const auto modifiers = std::exchange(keyDrag_, std::nullopt)) {
        pointerReleased(keyPointer(*modifiers, Qt::LeftButton));
    }
}

PointerState ZoomView::keyPointer(Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    Q_ASSERT(keyPixel_);
    // The position is just inside the pixel, so that rounding it returns the same pixel.
    return pointer_.emplace(
        PointerState{*keyPixel_ + QPointF(0.125, 0.125), button, modifiers, camera_.scale()});
}

void ZoomView::paintKeyPointer() {
    QPainter painter(this);
    const QPointF middle = widgetPointOf(*keyPixel_);
    const double gap = 5 + camera_.scale() / 2;
    QList<QLineF> arms;
    for (const QPointF direction : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        arms << QLineF(middle + direction * gap, middle + direction * (gap + 14));
    }
    OverlayPainter(painter, {})
        .lines(arms, keyDrag_ ? overlay_colour::slice : overlay_colour::plain, 3);
    paintKeyLegend(painter, rect(),
                   keyDrag_ ? QList<std::pair<QString, QString>>{{tr("Arrows"), tr("drag")},
                                                                 {tr("Space"), tr("release")},
                                                                 {tr("Esc"), tr("cancel")}}
                            : QList<std::pair<QString, QString>>{{tr("Arrows"), tr("move")},
                                                                 {tr("Enter"), tr("click")},
                                                                 {tr("Space"), tr("drag")},
                                                                 {tr("R"), tr("right-click")},
                                                                 {tr("Esc"), tr("use the mouse")}});
}

} // namespace upstage
