#include "ui/docks/cycle_diagram.hpp"

#include "ui/canvas/overlays.hpp"
#include "ui/kit/icons.hpp"

#include <QMouseEvent>

#include <numbers>

namespace upstage {

CycleDiagram::CycleDiagram() {
    setAccessibleName(tr("Cycle diagram"));
    setMinimumSize(230, 110);
}

void CycleDiagram::showCycle(std::vector<CycleLink> cycle) {
    cycle_ = std::move(cycle);
    setVisible(!cycle_.empty());
    update();
}

QRect CycleDiagram::thumbnailRect(std::size_t link) const {
    Q_ASSERT(link < cycle_.size());
    const auto count = static_cast<double>(cycle_.size());
    const int side = std::clamp(static_cast<int>(height() * 1.3 / (count + 1)), 16, 56);
    // The dropped edge runs along the top, from left to right.
    const double angle = 2 * std::numbers::pi * (static_cast<double>(link) + 0.5) / count;
    const double lowest = cycle_.size() == 3 ? 0.75 : 1;
    const double down = cycle_.size() == 3 ? (-std::cos(angle) - 0.25) / lowest : -std::cos(angle);
    const double across = std::sin(angle) / (cycle_.size() == 3 ? std::sqrt(0.75) : 1);
    // Names go above the upper thumbnails and below the lower ones, away from the arrows.
    const double margin = fontMetrics().height() + 4 + side / 2.0;
    const QPointF centre(width() / 2.0 + across * (width() / 2.0 - 44),
                         height() / 2.0 + down * (height() / 2.0 - margin));
    return {(centre - QPointF(side, side) / 2).toPoint(), QSize(side, side)};
}

void CycleDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(44, 42, 54));
    OverlayPainter overlay(painter, {});
    for (std::size_t i = 0; i < cycle_.size(); ++i) {
        const QRect bounds = thumbnailRect(i);
        painter.drawPixmap(bounds.topLeft(),
                           thumbnail(cycle_[i].art, bounds.width(), devicePixelRatio()));
        const QLineF line(bounds.center(), thumbnailRect((i + 1) % cycle_.size()).center());
        const double gap = std::min(0.4, bounds.width() * 0.6 / line.length());
        paintOrderArrow(overlay, line.pointAt(gap), line.pointAt(1 - gap),
                        cycle_[i].dropped ? ArrowKind::Dropped : ArrowKind::Cycle,
                        cycle_[i].isPin());
    }
    for (std::size_t i = 0; i < cycle_.size(); ++i) {
        const QRect bounds = thumbnailRect(i);
        const double away = (bounds.height() + fontMetrics().height()) / 2.0 + 3;
        overlay.label(
            bounds.center(), fontMetrics().elidedText(cycle_[i].name, Qt::ElideMiddle, 84),
            overlay_colour::plain, {0, bounds.center().y() < height() / 2 - 2 ? -away : away});
    }
}

void CycleDiagram::mousePressEvent(QMouseEvent* event) {
    for (std::size_t i = 0; i < cycle_.size(); ++i) {
        if (thumbnailRect(i).contains(event->pos())) {
            emit objectClicked(cycle_[i].id);
        }
    }
}

} // namespace upstage
