#include "ui/docks/row_drag_view.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace upstage {

void RowDragView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    dragged_ = event->button() == Qt::LeftButton ? indexAt(pressedAt_).row() : -1;
    target_.reset();
    QTreeView::mousePressEvent(event);
}

void RowDragView::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ < 0 || !event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    if (target_ ||
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        target_ = targetAt(event->pos());
        const int beyond = event->pos().y() < 0                      ? -1
                           : event->pos().y() > viewport()->height() ? 1
                                                                     : 0;
        scrollTo(model()->index(target_->row + beyond, 0));
        viewport()->update();
    }
}

void RowDragView::mouseReleaseEvent(QMouseEvent* event) {
    const int row = std::exchange(dragged_, -1);
    if (const auto target = std::exchange(target_, std::nullopt);
        target && row < model()->rowCount()) {
        viewport()->update();
        emit rowDropped(row, target->row, target->where);
    } else {
        QTreeView::mouseReleaseEvent(event);
    }
}

void RowDragView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && target_) {
        target_.reset();
        dragged_ = -1;
        viewport()->update();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

RowDragView::Target RowDragView::targetAt(QPoint point) const {
    const QModelIndex at = indexAt({1, std::clamp(point.y(), 0, viewport()->height() - 1)});
    if (!at.isValid()) {
        return {model()->rowCount() - 1, Drop::Below};
    }
    const double down =
        static_cast<double>(point.y() - visualRect(at).top()) / visualRect(at).height();
    return {at.row(), at.data(holdsRowsRole).toBool() && down > 0.3 ? Drop::Onto
                      : down < 0.5                                  ? Drop::Above
                                                                    : Drop::Below};
}

void RowDragView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (target_) {
        QRect row = visualRect(model()->index(target_->row, 0));
        row.setRight(viewport()->width() - 2);
        QPainter painter(viewport());
        painter.setPen(QPen(palette().text(), 2));
        if (target_->where == Drop::Onto) {
            painter.drawRect(row);
        } else {
            const int y = target_->where == Drop::Above ? row.top() + 1 : row.bottom();
            painter.drawLine(row.left(), y, row.right(), y);
        }
    }
}

} // namespace upstage
